// Who sits where. Each function gives back the same room if it has nothing to do, so a request
// that arrives twice counts once.
import type { RoomBot } from '../../protocol/index.ts';
import { RABBITS, type Rabbit } from '../../rules/index.ts';
import { Refused } from '../refused.ts';
import { DEFAULT_BOT, isSeated, type Member, type Room, type Seat, type Sender } from './room.ts';

const MAX_REMOVED = 50;

export function take(room: Room, { member }: Sender, wish?: Rabbit, name?: string): Room {
  if (!wish && isSeated(room, member)) return room;
  const rabbit = wish ?? RABBITS.find((free) => !seatOf(room, free));
  const seat = rabbit && seatOf(room, rabbit);
  if (seat?.owner === member && seat.name === (name || undefined)) return room;
  needLobby(room);
  if (!rabbit || (seat && seat.owner !== member)) throw new Refused('rabbit-taken');
  return withSeat(room, { rabbit, name: name || undefined, owner: member });
}

export function leave(room: Room, { member }: Sender, rabbit: Rabbit): Room {
  const seat = seatOf(room, rabbit);
  if (!seat?.owner) return room;
  if (seat.owner !== member) throw new Refused('not-yours');
  return vacated(room, [seat]);
}

export function addComputer(room: Room, sender: Sender, rabbit: Rabbit, bot?: RoomBot): Room {
  needHost(sender);
  needLobby(room);
  if (seatOf(room, rabbit)?.owner) throw new Refused('rabbit-taken');
  return withSeat(room, { rabbit, bot: bot ?? DEFAULT_BOT });
}

/** A guest loses all their rabbits and is shut out, or they would simply sit down again. */
export function remove(room: Room, sender: Sender, rabbit: Rabbit): Room {
  needHost(sender);
  const seat = seatOf(room, rabbit);
  if (!seat || (!seat.owner && room.record)) return room;
  const guest = seat.owner;
  if (!guest || guest === sender.member) return vacated(room, [seat]);
  const theirs = room.seats.filter(({ owner }) => owner === guest);
  return {
    ...vacated(room, theirs),
    host: room.host === guest ? sender.member : room.host,
    removed: [...room.removed, guest].slice(-MAX_REMOVED),
  };
}

export function handOver(room: Room, sender: Sender, rabbit: Rabbit): Room {
  if (!isSeated(room, sender.member)) throw new Refused('not-seated');
  const seat = seatInGame(room, rabbit);
  if (seat.bot) return room;
  if (seat.owner !== sender.member) needAbsent(seat.owner, sender);
  // Computers alone would finish the game in an instant, and nobody could take a rabbit back.
  if (room.seats.every((other) => other.bot || other === seat)) {
    throw new Refused('too-few-players');
  }
  return withSeat(room, { ...seat, bot: DEFAULT_BOT });
}

export function reclaim(room: Room, { member }: Sender, rabbit: Rabbit): Room {
  const seat = seatOf(room, rabbit);
  if (seat?.owner !== member) throw new Refused('not-yours');
  return seat.bot ? withSeat(room, { ...seat, bot: undefined }) : room;
}

/** One device asks at a time, so that the host knows who gets the rabbit. */
export function ask(room: Room, sender: Sender, rabbit: Rabbit): Room {
  const seat = seatOf(room, rabbit);
  if (!seat) throw new Refused('outdated');
  if ([seat.owner, seat.asker].includes(sender.member)) return room;
  needAbsent(seat.owner, sender);
  if (seat.asker && sender.isPresent(seat.asker)) throw new Refused('rabbit-taken');
  return withSeat(room, { ...seat, asker: sender.member });
}

export function give(room: Room, sender: Sender, rabbit: Rabbit): Room {
  needHost(sender);
  const seat = seatOf(room, rabbit);
  if (!seat?.asker) return room;
  needAbsent(seat.owner, sender);
  if (!sender.isPresent(seat.asker)) throw new Refused('outdated');
  const next = withSeat(room, { rabbit, name: seat.name, owner: seat.asker });
  const hostIsReplaced = seat.owner === room.host && !isSeated(next, room.host);
  return hostIsReplaced ? { ...next, host: sender.member } : next;
}

export function decline(room: Room, sender: Sender, rabbit: Rabbit): Room {
  const seat = seatOf(room, rabbit);
  if (!seat?.asker) return room;
  if (seat.asker !== sender.member) needHost(sender);
  return withSeat(room, { ...seat, asker: undefined });
}

function seatOf({ seats }: Room, rabbit: Rabbit): Seat | undefined {
  return seats.find((seat) => seat.rabbit === rabbit);
}

function seatInGame(room: Room, rabbit: Rabbit): Seat {
  const seat = seatOf(room, rabbit);
  if (!seat || !room.record) throw new Refused('outdated');
  return seat;
}

function withSeat(room: Room, seat: Seat): Room {
  const seats = RABBITS.map((rabbit) => (rabbit === seat.rabbit ? seat : seatOf(room, rabbit)));
  return { ...room, seats: seats.filter((taken) => taken !== undefined) };
}

/** In the lobby a rabbit becomes free. In a game it must go on hopping, so the computer gets it. */
function vacated(room: Room, gone: readonly Seat[]): Room {
  const seats = room.seats.flatMap((seat) => {
    if (!gone.includes(seat)) return [seat];
    return room.record ? [{ rabbit: seat.rabbit, bot: DEFAULT_BOT }] : [];
  });
  return { ...room, seats };
}

export function needHost({ isHost }: Sender): void {
  if (!isHost) throw new Refused('not-host');
}

function needLobby({ record }: Room): void {
  if (record) throw new Refused('already-started');
}

function needAbsent(owner: Member | undefined, sender: Sender): void {
  if (owner && sender.isPresent(owner)) throw new Refused('still-connected');
}
