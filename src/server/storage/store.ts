import { sql } from 'kysely';
import { Refused } from '../refused.ts';
import { isUnjoined, type Room, type StoredRoom } from '../rooms/room.ts';
import type { Database } from './database.ts';
import { GroupCommit } from './group-commit.ts';
import { changeOf, roomFrom, type Line } from './rows.ts';

const ROOMS = 'rabbit_race_rooms';

/** The rooms in the database. Where that fails, each method throws the refusal `unavailable`. */
export class Store {
  readonly #database: Database;
  readonly #commits: GroupCommit;
  readonly #onError: (error: unknown) => void;
  /** Reading can go on working while writing fails, as on a full disk. */
  #writeFailed = false;

  constructor(database: Database, onError: (error: unknown) => void) {
    this.#database = database;
    this.#commits = new GroupCommit(database);
    this.#onError = onError;
  }

  /** False if the id or the code is in use. */
  async insert({ id, code, version, filed, room }: StoredRoom, maker: number): Promise<boolean> {
    const row = { id, code, version, filed, maker, unjoined: Number(isUnjoined(room)) };
    const { numInsertedOrUpdatedRows } = await this.#writing(
      this.#database.sql
        .insertInto(ROOMS)
        .values({ ...row, changed_at: Date.now(), state: JSON.stringify(room) })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow(),
    );
    return numInsertedOrUpdatedRows === 1n;
  }

  /** Resolves to nothing if the stored room is no longer `before`. */
  async update(before: StoredRoom, room: Room): Promise<StoredRoom | undefined> {
    const change = changeOf(before, room);
    if (!(await this.#writing(this.#commits.write(change)))) return undefined;
    const { version, filed, changed_at: changedAt } = change;
    return { id: before.id, code: before.code, version, filed, changedAt, room };
  }

  /** Reads only what is new since `known`. A damaged room is logged, and counts as missing. */
  async load(id: string, known?: StoredRoom): Promise<StoredRoom | undefined> {
    const game = known?.room.game ?? -1;
    // One statement, so that no other process can write between its parts.
    const query = sql<Line>`
      select -1 as step, state as json, code, version, filed, changed_at from rabbit_race_rooms where id = ${id}
      union all
      select step, actions, '', 0, 0, 0 from rabbit_race_actions
      where room = ${id} and (game, step) >= (${game}, ${known?.filed ?? 0})`;
    const { rows } = await this.#guarded(query.execute(this.#database.sql));
    if (rows.length === 0) return undefined;
    if (rows.some(({ step, version }) => step < 0 && version === known?.version)) return known;
    try {
      return roomFrom(id, rows, known);
    } catch {
      // The cause would quote the room, and with it the players' names.
      this.#onError(new Error('a stored room is damaged, and was refused'));
      return undefined;
    }
  }

  async idOf(code: string): Promise<string | undefined> {
    const query = this.#database.sql.selectFrom(ROOMS).select('id').where('code', '=', code);
    return (await this.#guarded(query.executeTakeFirst()))?.id ?? undefined;
  }

  /** All rooms, or those of one maker. */
  async count(maker?: number): Promise<number> {
    const all = this.#database.sql.selectFrom(ROOMS).select(({ fn }) => fn.countAll().as('all'));
    const query = maker === undefined ? all : all.where('maker', '=', maker);
    return Number((await this.#guarded(query.executeTakeFirstOrThrow())).all);
  }

  /** Deletes the rooms that last changed before their time, and resolves to their number. */
  async deleteIdle(time: number, timeIfUnjoined = time): Promise<number> {
    const query = this.#database.sql
      .deleteFrom(ROOMS)
      .where((row) =>
        row('changed_at', '<', time).or(
          row('unjoined', '=', 1).and('changed_at', '<', timeIfUnjoined),
        ),
      );
    const deletion = async (): Promise<number> => {
      const { numDeletedRows } = await query.executeTakeFirstOrThrow();
      this.#database.scrub?.();
      return Number(numDeletedRows);
    };
    return this.#guarded(deletion());
  }

  async isHealthy(): Promise<boolean> {
    try {
      await this.idOf('');
      if (this.#writeFailed) await this.#writing(this.#tryWriting());
      return true;
    } catch {
      return false;
    }
  }

  close(): Promise<void> {
    return this.#database.sql.destroy();
  }

  /** Changes one row by a millisecond, as a write that changes nothing never reaches the disk. */
  #tryWriting(): Promise<unknown> {
    const db = this.#database.sql;
    return db
      .updateTable(ROOMS)
      .set({ changed_at: sql`changed_at + 1` })
      .where('id', 'in', db.selectFrom(ROOMS).select('id').limit(1))
      .execute();
  }

  async #writing<Value>(work: Promise<Value>): Promise<Value> {
    try {
      const value = await this.#guarded(work);
      this.#writeFailed = false;
      return value;
    } catch (error) {
      this.#writeFailed = true;
      throw error;
    }
  }

  async #guarded<Value>(work: Promise<Value>): Promise<Value> {
    try {
      return await work;
    } catch (error) {
      this.#onError(error);
      throw new Refused('unavailable');
    }
  }
}
