import type { RoomSnapshot, SeatSnapshot, Update } from '../../protocol/index.ts';
import type { GameRecord } from '../../record/index.ts';
import { LIMITS } from '../limits.ts';
import { carryOn } from './progress.ts';
import { tableOf, type Member, type Room, type Seat, type StoredRoom } from './room.ts';

export interface Company {
  readonly host: Member;
  readonly serverUrl: string | null;
  isPresent(member: Member): boolean;
}

/** The one filter between a room and a device. It names each field that may be seen. */
export function snapshotFor(member: Member, stored: StoredRoom, company: Company): RoomSnapshot {
  const { id, code, room } = stored;
  const view = tableOf(room);
  const over = view?.phase === 'over';
  return {
    id,
    code,
    serverUrl: company.serverUrl,
    status: over ? 'over' : view ? 'playing' : 'lobby',
    game: room.game,
    step: room.record?.actions.length ?? 0,
    isHost: member === company.host,
    kind: room.kind === 'whole' ? undefined : room.kind,
    seats: room.seats.map((seat) => seatFor(member, seat, company)),
    view,
    record: over && room.record ? withPlayers(room.record, room.seats) : null,
  };
}

/** The events between two states of a room; none for different games, or one that was played out. */
export function eventsBetween(
  before: Room | undefined,
  after: Room,
): Pick<Update, 'since' | 'events'> {
  const { record } = after;
  const step = record?.actions.length ?? 0;
  const earlier = before?.game === after.game ? before.record : null;
  const since = earlier?.actions.length ?? step;
  const playedOut = step > LIMITS.actions - LIMITS.closingActions;
  if (!record || !earlier || since >= step || playedOut) return { since: step, events: [] };
  return { since, events: carryOn(earlier, record) };
}

function seatFor(member: Member, seat: Seat, company: Company): SeatSnapshot {
  const { rabbit, name, owner, bot, asker } = seat;
  const ownerIsPresent = owner !== undefined && company.isPresent(owner);
  const asked = asker !== undefined && company.isPresent(asker) && !ownerIsPresent;
  return {
    rabbit,
    name,
    bot: owner ? undefined : bot,
    connected: !owner || ownerIsPresent,
    mine: owner === member,
    host: owner === company.host,
    standIn: owner !== undefined && bot !== undefined,
    askedBy: !asked ? null : asker === member ? 'me' : 'other',
  };
}

function withPlayers(record: GameRecord, seats: readonly Seat[]): GameRecord {
  const players = seats.map(({ rabbit, name, owner, bot }) => ({
    rabbit,
    name,
    bot: owner ? undefined : bot,
  }));
  return { ...record, players };
}
