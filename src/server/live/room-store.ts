// Turns rooms into rows and back. A room's row holds only its latest actions. Earlier ones are
// "filed" in batches that are written once, so a move writes as little late in a game as early.
import * as z from 'zod/mini';
import { ROOM_BOTS } from '../../protocol/index.ts';
import { checkRecord } from '../../record/index.ts';
import { GAME_KINDS, RABBITS, type Action, type View } from '../../rules/index.ts';
import { catchUp, replayed } from '../logic/progress.ts';
import { isUnjoined, seatToAct, viewOf, type Room } from '../logic/room.ts';
import type { RowChange } from '../storage/database.ts';
import type { ReadRow, Store } from '../storage/store.ts';

const BATCH = 16;

export interface StoredRoom {
  readonly id: string;
  readonly code: string;
  readonly version: number;
  /** How many of the game's actions are in batches. */
  readonly filed: number;
  readonly changedAt: number;
  readonly room: Room;
}

const count = z.int32().check(z.nonnegative());
const text = z.optional(z.string());
const head = z.object({
  code: z.string().check(z.regex(/^\d+$/)),
  version: z.int().check(z.positive()),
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
const state = z.looseObject({
  host: z.string(),
  seats,
  coming: z.optional(seats),
  previous: z.optional(z.object({ game: count, seats, view })),
  removed: z.array(z.string()),
  game: count,
  record: z.nullable(z.looseObject({ actions: z.array(z.unknown()) })),
  kind: z.optional(z.enum(GAME_KINDS)),
});

export class RoomStore {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Stores a room that has no game yet. Resolves to false if the id or the code is in use. */
  insert(id: string, code: string, room: Room, maker: number): Promise<boolean> {
    const row = { id, code, version: 1, changed_at: Date.now(), filed: 0 };
    const unjoined = Number(isUnjoined(room));
    return this.#store.insert({ ...row, unjoined, state: jsonOf(room, []) }, maker);
  }

  /** Resolves to nothing if the stored room is no longer `before`. */
  async update(before: StoredRoom, room: Room): Promise<StoredRoom | undefined> {
    const change = changeOf(before, room);
    if (!(await this.#store.update(change))) return undefined;
    const { version, filed, changed_at: changedAt } = change;
    return { ...before, version, filed, changedAt, room };
  }

  /** Reads only what is new since `known`. A damaged room is logged, and counts as missing. */
  async load(id: string, known?: StoredRoom): Promise<StoredRoom | undefined> {
    const rows = await this.#store.read(id, known?.room.game ?? -1, known?.filed ?? 0);
    if (rows.length === 0) return undefined;
    if (rows[0].version === known?.version) return known;
    try {
      return parse(id, rows, known);
    } catch {
      // The cause is left out, because it would quote the room and the players' names.
      this.#store.onError(new Error('a stored room is damaged, and was refused'));
      return undefined;
    }
  }
}

function jsonOf({ progress, ...rest }: Room, actions: readonly Action[]): string {
  return JSON.stringify({ ...rest, record: progress && { ...progress.record, actions } });
}

/** What to write so that `before` becomes `next`. Within a game, actions are only ever added. */
function changeOf(before: StoredRoom, next: Room): RowChange {
  const { game, progress } = next;
  const isSameGame = game === before.room.game;
  const step = isSameGame ? before.filed : 0;
  const latest = progress?.record.actions.slice(step) ?? [];
  const isFull = latest.length >= BATCH;
  return {
    id: before.id,
    version: before.version + 1,
    changed_at: Date.now(),
    state: jsonOf(next, isFull ? [] : latest),
    filed: isFull ? step + latest.length : step,
    unjoined: Number(isUnjoined(next)),
    dropsBatches: !isSameGame && before.filed > 0,
    batch: isFull ? { game, step, actions: JSON.stringify(latest) } : undefined,
  };
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Throws unless the rows make a sound room. The actions that `known` has are not played again. */
function parse(id: string, [row, ...batches]: ReadRow[], known?: StoredRoom): StoredRoom {
  const { code, version, filed } = head.parse({ ...row, code: utf8.decode(row.code) });
  const stored = { id, code, version, filed, changedAt: Number(row.changed_at) };
  const { record, ...rest } = state.parse(JSON.parse(utf8.decode(row.json)));
  if (!record) return { ...stored, room: { ...rest, progress: null } };

  const earlier = known?.room.game === rest.game ? known.room.progress : null;
  const actions = earlier?.record.actions.slice(0, known?.filed) ?? [];
  for (const { step, json } of batches) {
    if (step !== actions.length) throw new Error('a batch of actions is missing');
    actions.push(...(JSON.parse(utf8.decode(json)) as Action[]));
  }
  if (actions.length !== filed) throw new Error('a batch of actions is missing');
  actions.push(...(record.actions as Action[]));

  const progress =
    earlier && actions.length >= earlier.record.actions.length
      ? catchUp(earlier, { ...checkRecord({ ...record, actions: [] }), actions }).progress
      : replayed(checkRecord({ ...record, actions }));
  const room = { ...rest, progress };
  if (viewOf(room)?.phase !== 'over' && !seatToAct(room))
    throw new Error('the rabbit to act has no seat');
  return { ...stored, room };
}
