import type { RoomSnapshot, SeatSnapshot, Update } from '../../protocol/index.ts';
import { SEAT_KEYS_SINCE } from '../../protocol/index.ts';
import type { GameRecord } from '../../record/index.ts';
import { LIMITS } from '../common/limits.ts';
import { mayTakeUp } from './players.ts';
import { catchUp } from './progress.ts';
import { allSeats, nextSeats, viewOf, type WhoIsHere, type Room } from './room.ts';
import { deviceId, keyOf, type Member, type Seat } from './seat.ts';

interface Reader {
  readonly member: Member;
  readonly protocol: number;
}

/** The one filter between a room and a device. It names each field that may be seen. */
export function snapshotFor(
  { member, protocol }: Reader,
  { id, code, room }: { id: string; code: string; room: Room },
  here: WhoIsHere,
  serverUrl: string | null,
): RoomSnapshot {
  const record = room.progress?.record;
  const view = viewOf(room);
  const over = view?.phase === 'over';
  const hasKeys = protocol >= SEAT_KEYS_SINCE;
  const shown = (seat: Seat): SeatSnapshot => ({
    ...seatFor(member, seat, here),
    ...(hasKeys && rightsFor(member, room, seat, here)),
  });
  const tableChanges =
    hasKeys && (room.coming?.length || room.seats.some(({ leaving }) => leaving));
  return {
    id,
    code,
    serverUrl,
    status: over ? 'over' : view ? 'playing' : 'lobby',
    game: room.game,
    step: record?.actions.length ?? 0,
    isHost: member === here.host,
    kind: room.kind === 'whole' ? undefined : room.kind,
    seats: room.seats.map(shown),
    view,
    record: over && record ? withPlayers(record, room.seats) : null,
    table: tableChanges ? nextSeats(room).map(shown) : undefined,
    previous: hasKeys ? previousFor(member, room, here) : undefined,
    visitors: hasKeys && member === room.host ? visitorsOf(room, here) : undefined,
  };
}

/** The events between two states of a room; none for different games, or one that was played out. */
export function eventsBetween(
  before: Room | undefined,
  after: Room,
): Pick<Update, 'since' | 'events'> {
  const record = after.progress?.record;
  const step = record?.actions.length ?? 0;
  const earlier = before?.game === after.game ? before.progress : null;
  const since = earlier?.record.actions.length ?? step;
  const playedOut = step > LIMITS.actions - LIMITS.closingActions;
  if (!record || !earlier || since >= step || playedOut) return { since: step, events: [] };
  return { since, events: catchUp(earlier, record).events };
}

function seatFor(member: Member, seat: Seat, here: WhoIsHere): SeatSnapshot {
  const { rabbit, name, owner, bot, asker } = seat;
  const ownerIsPresent = owner !== undefined && here.isPresent(owner);
  const asked = asker !== undefined && here.isPresent(asker) && !ownerIsPresent;
  return {
    rabbit,
    name,
    bot: owner ? undefined : bot,
    connected: !owner || ownerIsPresent,
    mine: owner === member,
    host: owner === here.host,
    standIn: owner !== undefined && bot !== undefined,
    askedBy: !asked ? null : asker === member ? 'me' : 'other',
  };
}

function rightsFor(
  member: Member,
  room: Room,
  seat: Seat,
  here: WhoIsHere,
): Pick<SeatSnapshot, 'key' | 'claim' | 'device'> {
  const { owner, earlier } = seat;
  if (owner === member) return { key: keyOf(seat) };
  const hadIt = earlier?.some((holder) => holder.owner === member);
  const claim = hadIt ? 'here' : mayTakeUp(room, seat, here) ? 'take-up' : undefined;
  if (!owner || member !== room.host) return { claim };
  return { claim, key: keyOf(seat), device: deviceId(owner) };
}

function previousFor(
  member: Member,
  { previous }: Room,
  here: WhoIsHere,
): RoomSnapshot['previous'] {
  if (!previous?.seats.some(({ owner }) => owner === member)) return undefined;
  const { game, view, seats } = previous;
  return { game, view, seats: seats.map((seat) => seatFor(member, seat, here)) };
}

function visitorsOf(room: Room, { present }: WhoIsHere): RoomSnapshot['visitors'] {
  const seated = [room.host, ...allSeats(room).map(({ owner }) => owner)];
  const members = new Set([
    ...present.filter((member) => !seated.includes(member)),
    ...room.removed,
  ]);
  // In an order that shutting one out does not change.
  return [...members]
    .map((member) => ({ device: deviceId(member), shutOut: room.removed.includes(member) }))
    .sort((a, b) => (a.device < b.device ? -1 : 1));
}

function withPlayers(record: GameRecord, seats: readonly Seat[]): GameRecord {
  const players = seats.map(({ rabbit, name, owner, bot }) => ({
    rabbit,
    name,
    bot: owner ? undefined : bot,
  }));
  return { ...record, players };
}
