// A rabbit has a player. The player is whoever has its key, and the devices that have played it.
import { hash, randomBytes } from 'node:crypto';
import type { RoomBot } from '../../protocol/index.ts';
import { RABBITS, type Rabbit } from '../../rules/index.ts';

/** A device within one room: the hash of its token. It is never sent to anybody. */
export type Member = string;

export interface Holder {
  readonly owner: Member;
  /** The secret of the player's own link. */
  readonly key: string;
}

export interface Seat {
  readonly rabbit: Rabbit;
  readonly name?: string;
  /** The device that has it now. */
  readonly owner?: Member;
  /** Where it is missing, as for a room's first rabbit, it follows from the owner. */
  readonly key?: string;
  /** The devices that had it before, the very first in front. Each can take it back. */
  readonly earlier?: readonly Holder[];
  /** Who plays it now: with an owner, as a stand-in; without one, as a computer rabbit. */
  readonly bot?: RoomBot;
  /** It hops to the end of this game, and is free after that. */
  readonly leaving?: true;
  /** Who waits for the host to give them this rabbit, in protocols 1 and 2. */
  readonly asker?: Member;
}

const MOST_EARLIER = 8;

const digest = (text: string): string => hash('sha256', text);

export const freshKey = (): string => randomBytes(16).toString('hex');

/** What the host knows a device by. */
export const deviceId = (member: Member): string => digest(`device:${member}`).slice(0, 12);

export function keyOf({ key, owner, rabbit }: Seat): string {
  return key ?? digest(`key:${owner}:${rabbit}`).slice(0, 32);
}

/** The device that has it now comes last. */
export function holdersOf(seat: Seat): Holder[] {
  const { owner, earlier = [] } = seat;
  return owner ? [...earlier, { owner, key: keyOf(seat) }] : [...earlier];
}

/** Whether it is with somebody who found it left behind, and not with its first player. */
export function isTakenUp(seat: Seat): boolean {
  return seat.earlier !== undefined && seat.earlier[0]?.key !== keyOf(seat);
}

/** The same rabbit, played from this device. Without a key it is a new player's. */
export function heldBy(seat: Seat, owner: Member, key = freshKey()): Seat {
  const { rabbit, name } = seat;
  if (owner === seat.owner && key === keyOf(seat)) {
    return { rabbit, name, owner, key, earlier: seat.earlier };
  }
  const [first, ...later] = holdersOf(seat).filter(
    (holder, i, all) =>
      all.findIndex((same) => same.owner === holder.owner && same.key === holder.key) === i,
  );
  return { rabbit, name, owner, key, earlier: first && [first, ...later.slice(1 - MOST_EARLIER)] };
}

/** A link that has this key no longer works. The devices that have used it keep their right. */
export function withoutKey(seat: Seat, old: string): Seat {
  const fresh = freshKey();
  const swapped = (key: string): string => (key === old ? fresh : key);
  const earlier = seat.earlier?.map(({ owner, key }) => ({ owner, key: swapped(key) }));
  return { ...seat, key: swapped(keyOf(seat)), earlier };
}

export function seatOf(seats: readonly Seat[] | undefined, rabbit: Rabbit): Seat | undefined {
  return seats?.find((seat) => seat.rabbit === rabbit);
}

/** In turn order, with this seat in its rabbit's place. */
export function withSeat(seats: readonly Seat[] | undefined, seat: Seat): Seat[] {
  return RABBITS.flatMap((rabbit) =>
    rabbit === seat.rabbit ? seat : (seatOf(seats, rabbit) ?? []),
  );
}
