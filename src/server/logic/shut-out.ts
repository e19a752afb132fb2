// Shutting a device out, and letting it back in. A role that is only lent can do neither.
import { Refused } from '../common/refused.ts';
import { allSeats, type Room, type Sender } from './room.ts';
import { deviceId, holdersOf, withoutKey, type Member, type Seat } from './seat.ts';
import { freed } from './next-game.ts';

const MOST_REMOVED = 50;

export function requireTrueHost({ host }: Room, { member }: Sender): void {
  if (member !== host) throw new Refused('not-host');
}

export function shutOut(room: Room, sender: Sender, device: string): Room {
  requireTrueHost(room, sender);
  const known = [
    ...room.removed,
    ...sender.present,
    ...allSeats(room).flatMap(({ owner }) => owner ?? []),
  ];
  const guest = known.find((member) => deviceId(member) === device);
  if (!guest || guest === room.host) throw new Refused('outdated');
  if (room.removed.includes(guest)) return room;
  return barred(
    allSeats(room)
      .filter(({ owner }) => owner === guest)
      .reduce(freed, room),
    guest,
  );
}

/** Every link that the device has used stops working, or it would be back in another browser. */
export function barred(room: Room, guest: Member): Room {
  const locked = (seat: Seat): Seat =>
    holdersOf(seat).reduce(
      (now, { owner, key }) => (owner === guest ? withoutKey(now, key) : now),
      seat,
    );
  const removed = [...room.removed, guest].slice(-MOST_REMOVED);
  return { ...room, removed, seats: room.seats.map(locked), coming: room.coming?.map(locked) };
}

export function letIn(room: Room, sender: Sender, device: string): Room {
  requireTrueHost(room, sender);
  const removed = room.removed.filter((member) => deviceId(member) !== device);
  return removed.length < room.removed.length ? { ...room, removed } : room;
}
