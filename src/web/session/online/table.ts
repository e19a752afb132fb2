// What a device may do about the rabbits of a room. The page offers these and nothing else.
import type { Request, RoomSnapshot, SeatSnapshot } from '../../../protocol/index.ts';
import { MIN_PLAYERS, RABBITS, type Rabbit } from '../../../rules/index.ts';

export type OfferKind =
  | 'back'
  | 'here'
  | 'take-up'
  | 'stand-in'
  | 'add-child'
  | 'add-computer'
  | 'leave'
  | 'free'
  | 'give'
  | 'decline';

type Type = 'take-back' | 'hand-over' | 'take' | 'add-computer' | 'free' | 'give' | 'decline';

export interface Offer {
  readonly kind: OfferKind;
  readonly request: Request;
}

/** Who plays in the next game. */
export const tableOf = ({ table, seats }: RoomSnapshot): readonly SeatSnapshot[] => table ?? seats;

export const seatOf = (seats: readonly SeatSnapshot[], rabbit: Rabbit): SeatSnapshot | undefined =>
  seats.find((seat) => seat.rabbit === rabbit);

export const hasMine = (seats: readonly SeatSnapshot[]): boolean => seats.some(({ mine }) => mine);

export const freeRabbits = (snapshot: RoomSnapshot): Rabbit[] =>
  RABBITS.filter((rabbit) => !seatOf(tableOf(snapshot), rabbit));

/** Whether this device could deal the next game now. */
export function mayStart(snapshot: RoomSnapshot): boolean {
  const table = tableOf(snapshot);
  const isAllowed = snapshot.isHost || (snapshot.game > 0 && hasMine(table));
  return (
    isAllowed && table.length >= MIN_PLAYERS && table.some(({ bot, standIn }) => !bot && !standIn)
  );
}

/** How this device gets a rabbit to play, if it can. */
export function wayTo({ rabbit, mine, standIn, claim }: SeatSnapshot): Offer | undefined {
  const kind = mine ? standIn && 'back' : claim;
  return kind ? { kind, request: { type: 'take-back', rabbit } } : undefined;
}

export function offersFor(snapshot: RoomSnapshot, rabbit: Rabbit): Offer[] {
  const { seats, isHost, status } = snapshot;
  const seat = seatOf(seats, rabbit);
  const next = seatOf(tableOf(snapshot), rabbit);
  const atHand = status === 'playing' ? seat : next;
  const isPerson = seat && !seat.bot && !seat.standIn;
  const isAsked = isHost && seat?.askedBy === 'other';
  const offer = (kind: OfferKind, type: Type): Offer => ({
    kind,
    request: { type, rabbit } as Request,
  });
  return [
    atHand && wayTo(atHand),
    status === 'playing' &&
      isPerson &&
      (isHost || hasMine(seats)) &&
      offer('stand-in', 'hand-over'),
    !next && offer('add-child', 'take'),
    !next && isHost && offer('add-computer', 'add-computer'),
    next && (next.mine || isHost) && offer(next.mine ? 'leave' : 'free', 'free'),
    // Only a program of an earlier protocol asks.
    isAsked && offer('give', 'give'),
    isAsked && offer('decline', 'decline'),
  ].filter((each) => typeof each === 'object');
}
