// What protocols 1 and 2 promised about seats. The page no longer leaves, removes or asks.
import type { RoomRequest } from '../../protocol/index.ts';
import type { Rabbit } from '../../rules/index.ts';
import { Refused } from '../common/refused.ts';
import { barred, requireTrueHost } from './shut-out.ts';
import { DEFAULT_BOT, isSeated, requireHost, replaced, type Room, type Sender } from './room.ts';
import { heldBy, seatOf, type Seat } from './seat.ts';

/** Throws what such a program is told, where protocol 3 allows more. */
export function applyOldRefusals(room: Room, sender: Sender, request: RoomRequest): void {
  const { member } = sender;
  const seat =
    'rabbit' in request && request.rabbit ? seatOf(room.seats, request.rabbit) : undefined;
  if (request.type === 'take' && room.progress) {
    const isDone = request.rabbit
      ? seat?.owner === member && seat.name === (request.name || undefined)
      : isSeated(room, member);
    if (!isDone) throw new Refused('already-started');
  } else if (request.type === 'add-computer' && room.progress) {
    requireHost(sender);
    throw new Refused('already-started');
  } else if (request.type === 'hand-over') {
    if (!isSeated(room, member)) throw new Refused('not-seated');
    if (!room.progress || !seat || seat.bot) return;
    if (seat.owner !== member) requireAbsent(seat, sender);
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
  requireHost(sender);
  const seat = seatOf(room.seats, rabbit);
  if (!seat || (!seat.owner && room.progress)) return room;
  const guest = seat.owner;
  if (!guest || guest === sender.member) return vacated(room, [seat]);
  requireTrueHost(room, sender);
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
  requireAbsent(seat, sender);
  if (seat.asker && sender.isPresent(seat.asker)) throw new Refused('rabbit-taken');
  return replaced(room, seat, { ...seat, asker: sender.member });
}

export function give(room: Room, sender: Sender, rabbit: Rabbit): Room {
  requireHost(sender);
  const seat = seatOf(room.seats, rabbit);
  if (!seat?.asker) return room;
  requireAbsent(seat, sender);
  if (!sender.isPresent(seat.asker)) throw new Refused('outdated');
  return replaced(room, seat, heldBy(seat, seat.asker));
}

export function decline(room: Room, sender: Sender, rabbit: Rabbit): Room {
  const seat = seatOf(room.seats, rabbit);
  if (!seat?.asker) return room;
  if (seat.asker !== sender.member) requireHost(sender);
  return replaced(room, seat, { ...seat, asker: undefined });
}

/** In the lobby a rabbit becomes free. In a game it must go on hopping, so the computer gets it. */
function vacated(room: Room, gone: readonly Seat[]): Room {
  const seats = room.seats.flatMap((seat) => {
    if (!gone.includes(seat)) return [seat];
    return room.progress ? [{ rabbit: seat.rabbit, bot: DEFAULT_BOT }] : [];
  });
  return { ...room, seats };
}

function requireAbsent({ owner }: Seat, sender: Sender): void {
  if (owner && sender.isPresent(owner)) throw new Refused('still-connected');
}
