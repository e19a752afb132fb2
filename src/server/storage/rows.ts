// A room as the database holds it. Its row has only the latest actions; the earlier ones are filed
// in batches that are written once. So a move writes as little late in a game as early.
import * as z from 'zod/mini';
import { ROOM_BOTS } from '../../protocol/index.ts';
import { checkRecord, type GameRecord } from '../../record/index.ts';
import { GAME_KINDS, RABBITS, type Action, type View } from '../../rules/index.ts';
import { carryOn, shared } from '../rooms/progress.ts';
import { isUnjoined, seatToAct, tableOf, type Room, type StoredRoom } from '../rooms/room.ts';
import type { RowChange } from './database.ts';

const BATCH = 16;

/** One line of a reading: the room's own row at step -1, then its batches. */
export interface Line {
  readonly step: number;
  readonly json: string;
  readonly code: string;
  readonly version: number;
  readonly filed: number;
  /** PostgreSQL gives so large a number as text. */
  readonly changed_at: number | string;
}

const count = z.int().check(z.nonnegative());
const text = z.optional(z.string());
const line = z.object({
  json: z.string(),
  code: z.string().check(z.regex(/^\d+$/)),
  version: count,
  filed: count,
});
const seats = z.array(
  z.looseObject({
    rabbit: z.enum(RABBITS),
    name: text,
    owner: text,
    key: text,
    earlier: z.optional(z.array(z.object({ owner: z.string(), key: z.string() }))),
    asker: text,
    bot: z.optional(z.enum(ROOM_BOTS)),
    leaving: z.optional(z.literal(true)),
  }),
);
const view = z.custom<View>((found) => (found as Partial<View> | null)?.phase === 'over');
/** Keys that it does not name are kept as they are. */
const room = z.looseObject({
  host: z.string(),
  seats,
  coming: z.optional(seats),
  previous: z.optional(z.object({ game: count, seats, view })),
  removed: z.array(z.string()),
  game: z.int32().check(z.nonnegative()),
  record: z.nullable(z.looseObject({ actions: z.array(z.unknown()) })),
  kind: z.optional(z.enum(GAME_KINDS)),
});

/** What to write so that `before` becomes `next`. Within a game, actions are only ever added. */
export function changeOf(before: StoredRoom, next: Room): RowChange {
  const { game, record } = next;
  const goesOn = record !== null && game === before.room.game;
  const step = goesOn ? before.filed : 0;
  const latest = record?.actions.slice(step) ?? [];
  const isFull = latest.length >= BATCH;
  const inRow = record && Object.assign({}, record, { actions: isFull ? [] : latest });
  return {
    id: before.id,
    version: before.version + 1,
    changed_at: Date.now(),
    state: JSON.stringify(Object.assign({}, next, { record: inRow })),
    filed: isFull ? step + latest.length : step,
    unjoined: Number(isUnjoined(next)),
    dropsBatches: !goesOn && before.filed > 0,
    batch: isFull ? { game, step, actions: JSON.stringify(latest) } : undefined,
  };
}

/**
 * Throws for anything but a sound room. `lines` leave out the batches that `known` has, which are
 * neither checked nor played again.
 */
export function roomFrom(id: string, lines: readonly Line[], known?: StoredRoom): StoredRoom {
  const [first, ...batches] = lines.toSorted((a, b) => a.step - b.step);
  const { json, code, version, filed } = line.parse(first);
  const head = { id, code, version, filed, changedAt: Number(first.changed_at) || 0 };
  const found = room.parse(JSON.parse(json));
  if (!found.record) return { ...head, room: { ...found, record: null } };

  const earlier = known?.room.game === found.game ? known.room.record : null;
  const actions = earlier?.actions.slice(0, known?.filed) ?? [];
  for (const { step, json } of batches) {
    if (step !== actions.length) throw new Error('a batch of actions is missing');
    for (const action of JSON.parse(json) as Action[]) actions.push(action);
  }
  if (actions.length !== filed) throw new Error('a batch of actions is missing');

  const whole = { ...found.record, actions: actions.concat(found.record.actions as Action[]) };
  const record = earlier ? continued(earlier, whole) : checked(whole);
  const stored = { ...head, room: { ...found, record } };
  if (tableOf(stored.room)?.phase !== 'over' && !seatToAct(stored.room)) {
    throw new Error('the rabbit to act has no seat');
  }
  return stored;
}

function checked(found: unknown): GameRecord {
  const record = checkRecord(found);
  return { ...record, actions: record.actions.map(shared) };
}

function continued(earlier: GameRecord, found: { actions: readonly Action[] }): GameRecord {
  const record = { ...checkRecord({ ...found, actions: [] }), actions: found.actions };
  if (record.actions.length < earlier.actions.length) return checked(record);
  carryOn(earlier, record);
  return record;
}
