// Questions about a room's seats. What a device may do is decided by `may` in protocol/seats.ts.
import {
  currentSeats,
  may,
  nextSeats,
  type RoomSnapshot,
  type SeatSnapshot,
} from '../../../protocol/index.ts';
import { MIN_PLAYERS, type Rabbit } from '../../../rules/index.ts';

export const seatOf = (seats: readonly SeatSnapshot[], rabbit: Rabbit): SeatSnapshot | undefined =>
  seats.find((seat) => seat.rabbit === rabbit);

export const hasMine = (seats: readonly SeatSnapshot[]): boolean => seats.some(({ mine }) => mine);

/** Whether this device is the host's, or has or once had a rabbit in this room. */
export function belongs(snapshot: RoomSnapshot): boolean {
  const seats = [...snapshot.seats, ...nextSeats(snapshot)];
  return snapshot.isHost || seats.some(({ mine, claim }) => mine || claim === 'here');
}

/** Whether this device could deal the next game now. Starting ends the standing in for it. */
export function mayStart(snapshot: RoomSnapshot): boolean {
  const table = nextSeats(snapshot);
  return (
    may(snapshot, { type: 'start', game: snapshot.game }) &&
    table.length >= MIN_PLAYERS &&
    table.some(({ bot, standIn, mine }) => mine || (!bot && !standIn))
  );
}

/** The players at the table who are not connected. Those who shared a device come together. */
export function absentPlayers(snapshot: RoomSnapshot): SeatSnapshot[][] {
  const absent = currentSeats(snapshot).filter(({ connected }) => !connected);
  return absent
    .map((seat) =>
      absent.filter((other) => other === seat || seat.siblings?.includes(other.rabbit)),
    )
    .filter((group, i) => group[0] === absent[i]);
}
