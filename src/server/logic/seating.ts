import { may, type Seating, type SeatSnapshot } from '../../protocol/index.ts';
import {
  atTable,
  deviceId,
  nextGame,
  profileOf,
  thisGame,
  viewOf,
  type Member,
  type Room,
  type Seat,
  type WhoIsHere,
} from './room.ts';

/**
 * The seats as one device sees them, which is also what decides what it may do. `shown` has them
 * in the order of `room.seats`. `key` is one that the device has sent with its request.
 */
export function seatingFor(
  member: Member,
  room: Room,
  here: WhoIsHere,
  key?: string,
): { seating: Seating; shown: SeatSnapshot[] } {
  const view = viewOf(room);
  const table = atTable(room);
  const isPresent = (device?: Member): boolean =>
    device !== undefined && here.present.includes(device);
  const borrower = here.isHostGone ? table.find(({ owner }) => isPresent(owner))?.owner : undefined;
  const host = borrower ?? room.host;
  const isTrueHost = member === room.host;

  const show = (seat: Seat): SeatSnapshot => {
    const { rabbit, owner, bot, asker } = seat;
    const mine = owner === member;
    const isAsked = isPresent(asker) && !isPresent(owner);
    const siblings = table.filter((other) => owner && other.owner === owner && other !== seat);
    return {
      rabbit,
      ...profileOf(seat),
      bot: owner ? undefined : bot,
      connected: !owner || isPresent(owner),
      mine,
      host: owner === host,
      standIn: owner !== undefined && bot !== undefined,
      askedBy: !isAsked ? null : asker === member ? 'me' : 'other',
      asker: asker && deviceId(asker),
      away: (owner && here.isAway(owner)) || undefined,
      siblings: siblings.length > 0 ? siblings.map((other) => other.rabbit) : undefined,
      key: mine || isTrueHost || seat.key === key ? seat.key : undefined,
      claim: seat.otherDevices?.includes(member) ? 'here' : undefined,
      device: isTrueHost && owner && !mine ? deviceId(owner) : undefined,
    };
  };
  const seatingOf = (shown: SeatSnapshot[]): Seating => {
    const pick = (seats: Seat[]): SeatSnapshot[] =>
      seats.map((seat) => shown[room.seats.indexOf(seat)]);
    const { previous } = room;
    return {
      status: !view ? 'lobby' : view.phase === 'over' ? 'over' : 'playing',
      isHost: member === host,
      onLoan: member === borrower || undefined,
      deserted: here.isDeserted || undefined,
      seats: pick(thisGame(room)),
      table: room.seats.some(({ only }) => only) ? pick(nextGame(room)) : undefined,
      previous: previous?.seats.some(({ owner }) => owner === member)
        ? { ...previous, seats: previous.seats.map(show) }
        : undefined,
    };
  };

  const plain = room.seats.map(show);
  const mayTakeUp = ({ rabbit, mine, claim }: SeatSnapshot, index: number): boolean =>
    here.isDeserted &&
    !mine &&
    !claim &&
    table.includes(room.seats[index]) &&
    may(seatingOf(plain), { type: 'take-back', rabbit });
  const shown = plain.map((seat, i) =>
    mayTakeUp(seat, i) ? { ...seat, claim: 'take-up' as const } : seat,
  );
  return { seating: seatingOf(shown), shown };
}
