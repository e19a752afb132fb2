// Who plays in the next game. Like all changes of a room, each gives back the same room if it has
// nothing to do, so a request that arrives twice counts once.
import type { RoomBot } from '../../protocol/index.ts';
import { RABBITS, type Rabbit } from '../../rules/index.ts';
import { Refused } from '../common/refused.ts';
import { DEFAULT_BOT, requireHost, nextSeats, replaced, type Room, type Sender } from './room.ts';
import { freshKey, heldBy, keyOf, seatOf, withSeat, type Seat } from './seat.ts';

export function take(room: Room, { member }: Sender, wish?: Rabbit, typed?: string): Room {
  const table = nextSeats(room);
  if (!wish && table.some(({ owner }) => owner === member)) return room;
  const free = RABBITS.filter((each) => !seatOf(table, each));
  const left = room.seats.find(
    (seat) =>
      seat.owner === member && free.includes(seat.rabbit) && seat.rabbit === (wish ?? seat.rabbit),
  );
  const name = typed || undefined;
  if (left)
    return replaced(room, left, {
      ...heldBy(left, member, keyOf(left)),
      name: wish ? name : (name ?? left.name),
    });

  const rabbit = wish ?? free.at(0);
  const seat = rabbit && seatOf(table, rabbit);
  if (!rabbit || (seat && seat.owner !== member)) throw new Refused('rabbit-taken');
  if (!seat) return added(room, { rabbit, name, owner: member, key: freshKey() });
  return seat.name === name ? room : replaced(room, seat, { ...seat, name });
}

export function addComputer(
  room: Room,
  sender: Sender,
  rabbit: Rabbit,
  bot: RoomBot = DEFAULT_BOT,
): Room {
  requireHost(sender);
  const seat = seatOf(nextSeats(room), rabbit);
  if (seat?.owner) throw new Refused('rabbit-taken');
  return seat?.bot === bot ? room : added(room, { rabbit, bot });
}

export function free(room: Room, sender: Sender, rabbit: Rabbit): Room {
  const seat = seatOf(nextSeats(room), rabbit);
  if (!seat) return room;
  if (seat.owner !== sender.member) requireHost(sender);
  return freed(room, seat);
}

/** A rabbit in a game must hop on, so the computer stands in, and its player can still come back. */
export function freed(room: Room, seat: Seat): Room {
  if (room.progress && room.seats.includes(seat)) {
    return replaced(room, seat, { ...seat, bot: seat.bot ?? DEFAULT_BOT, leaving: true });
  }
  if (!room.progress) return { ...room, seats: room.seats.filter((each) => each !== seat) };
  // Or whoever has that colour in this game would take its place in the next.
  const seats = room.seats.map((old) =>
    old.rabbit === seat.rabbit ? { ...old, leaving: true as const } : old,
  );
  return { ...room, seats, coming: room.coming?.filter((each) => each !== seat) };
}

function added(room: Room, seat: Seat): Room {
  if (!room.progress) return { ...room, seats: withSeat(room.seats, seat) };
  return { ...room, coming: withSeat(room.coming, seat) };
}
