// Who plays a rabbit now: the computer stands in, and a player takes it back on any device.
import { RABBITS, type Rabbit } from '../../rules/index.ts';
import { Refused } from '../common/refused.ts';
import {
  allSeats,
  DEFAULT_BOT,
  isSeated,
  nextSeats,
  replaced,
  seatToAct,
  type WhoIsHere,
  type Room,
  type Sender,
} from './room.ts';
import { heldBy, holdersOf, keyOf, seatOf, withoutKey, type Member, type Seat } from './seat.ts';

export function handOver(room: Room, sender: Sender, rabbit: Rabbit): Room {
  if (!sender.isHost && !isSeated(room, sender.member)) throw new Refused('not-seated');
  const seat = seatOf(room.seats, rabbit);
  if (!seat || !room.progress) throw new Refused('outdated');
  return seat.bot ? room : replaced(room, seat, { ...seat, bot: DEFAULT_BOT });
}

/** A newcomer gets a rabbit that was left behind only where no free one would do instead. */
export function mayTakeUp(room: Room, seat: Seat, { isDeserted, isPresent }: WhoIsHere): boolean {
  if (!isDeserted) return false;
  const isOn = seatToAct(room) !== undefined;
  const table = isOn ? room.seats : nextSeats(room);
  if (!table.includes(seat) || (!isOn && table.length < RABBITS.length)) return false;
  return seat.owner ? !isPresent(seat.owner) : table.every(({ owner }) => !owner);
}

/** By the key of its player's link, as a device that has had it, or by taking it up. */
export function takeBack(room: Room, sender: Sender, rabbit: Rabbit, key?: string): Room {
  const { member } = sender;
  // A colour can be one player's in this game and another's in the next. The one at hand comes first.
  const seats = allSeats(room).filter((seat) => seat.rabbit === rabbit);
  if (!seatToAct(room)) seats.reverse();
  for (const seat of seats) {
    const right = holdersOf(seat).findLast((holder) =>
      key ? holder.key === key : holder.owner === member,
    );
    if (right) return moved(room, seat, member, right.key);
    if (!key && mayTakeUp(room, seat, sender)) return replaced(room, seat, heldBy(seat, member));
  }
  throw new Refused(key ? 'wrong-key' : 'not-yours');
}

/** The host's role goes along with the last rabbit of the host's device. */
function moved(room: Room, seat: Seat, member: Member, key: string): Room {
  if (seat.owner === member && !seat.bot && key === keyOf(seat)) return room;
  const next = replaced(room, seat, heldBy(seat, member, key));
  const wasHosts = holdersOf(seat).some(
    (holder) => holder.key === key && holder.owner === room.host,
  );
  const hostStays = allSeats(next).some(({ owner }) => owner === room.host);
  return wasHosts && !hostStays ? { ...next, host: member } : next;
}

/** `key` is the one that is to go, so a request that arrives twice replaces it once. */
export function newKey(room: Room, { member }: Sender, rabbit: Rabbit, key: string): Room {
  const seat = allSeats(room).find(
    (each) => each.rabbit === rabbit && each.owner && keyOf(each) === key,
  );
  if (!seat) return room;
  if (member !== room.host && member !== seat.owner) throw new Refused('not-yours');
  return replaced(room, seat, withoutKey(seat, key));
}
