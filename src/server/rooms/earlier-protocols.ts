// What protocols 1 and 2 promised about seats. The page no longer leaves, removes or asks.
import type { RoomRequest } from '../../protocol/index.ts';
import type { Rabbit } from '../../rules/index.ts';
import { Refused } from '../refused.ts';
import { barred, needTrueHost } from './door.ts';
import { DEFAULT_BOT, isSeated, needHost, replaced, type Room, type Sender } from './room.ts';
import { heldBy, seatOf, type Seat } from './seat.ts';

/** Throws what such a program is told, where protocol 3 allows more. */
export function refuseAsEver(room: Room, sender: Sender, request: RoomRequest): void {
  const { member } = sender;
  const seat =
    'rabbit' in request && request.rabbit ? seatOf(room.seats, request.rabbit) : undefined;
  if (request.type === 'take' && room.record) {
    const isDone = request.rabbit
      ? seat?.owner === member && seat.name === (request.name || undefined)
      : isSeated(room, member);
    if (!isDone) throw new Refused('already-started');
  } else if (request.type === 'add-computer' && room.record) {
    needHost(sender);
    throw new Refused('already-started');
  } else if (request.type === 'hand-over') {
    if (!isSeated(room, member)) throw new Refused('not-seated');
    if (!room.record || !seat || seat.bot) return;
    if (seat.owner !== member) needAbsent(seat, sender);
    if (room.seats.every((other) => other.bot || other === seat))
      throw new Refused('too-few-players');
  }
}

export function leave(room: Room, { member }: Sender, rabbit: Rabbit): Room {
  const seat = seatOf(room.seats, rabbit);
  if (!seat?.owner) return room;
  if (seat.owner !== member) throw new Refused('not-yours');
  return vacated(room, [seat]);
}

/** A guest loses all their rabbits and is shut out, or they would simply sit down again. */
export function remove(room: Room, sender: Sender, rabbit: Rabbit): Room {
  needHost(sender);
  const seat = seatOf(room.seats, rabbit);
  if (!seat || (!seat.owner && room.record)) return room;
  const guest = seat.owner;
  if (!guest || guest === sender.member) return vacated(room, [seat]);
  needTrueHost(room, sender);
  const coming = room.coming?.filter(({ owner }) => owner !== guest);
  return barred(
    {
      ...vacated(
        room,
        room.seats.filter(({ owner }) => owner === guest),
      ),
      coming,
    },
    guest,
  );
}

/** One device asks at a time, so that the host knows who gets the rabbit. */
export function ask(room: Room, sender: Sender, rabbit: Rabbit): Room {
  const seat = seatOf(room.seats, rabbit);
  if (!seat) throw new Refused('outdated');
  if ([seat.owner, seat.asker].includes(sender.member)) return room;
  needAbsent(seat, sender);
  if (seat.asker && sender.isPresent(seat.asker)) throw new Refused('rabbit-taken');
  return replaced(room, seat, { ...seat, asker: sender.member });
}

export function give(room: Room, sender: Sender, rabbit: Rabbit): Room {
  needHost(sender);
  const seat = seatOf(room.seats, rabbit);
  if (!seat?.asker) return room;
  needAbsent(seat, sender);
  if (!sender.isPresent(seat.asker)) throw new Refused('outdated');
  return replaced(room, seat, heldBy(seat, seat.asker));
}

export function decline(room: Room, sender: Sender, rabbit: Rabbit): Room {
  const seat = seatOf(room.seats, rabbit);
  if (!seat?.asker) return room;
  if (seat.asker !== sender.member) needHost(sender);
  return replaced(room, seat, { ...seat, asker: undefined });
}

/** In the lobby a rabbit becomes free. In a game it must go on hopping, so the computer gets it. */
function vacated(room: Room, gone: readonly Seat[]): Room {
  const seats = room.seats.flatMap((seat) => {
    if (!gone.includes(seat)) return [seat];
    return room.record ? [{ rabbit: seat.rabbit, bot: DEFAULT_BOT }] : [];
  });
  return { ...room, seats };
}

function needAbsent({ owner }: Seat, sender: Sender): void {
  if (owner && sender.isPresent(owner)) throw new Refused('still-connected');
}
