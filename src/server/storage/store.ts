import { sql } from 'kysely';
import { Refused } from '../refused.ts';
import type { Room, StoredRoom } from '../rooms/room.ts';
import type { Database } from './database.ts';
import { GroupCommit } from './group-commit.ts';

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
  async insert({ id, code, version, room }: StoredRoom): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.#writing(
      this.#database.sql
        .insertInto(ROOMS)
        .values({ id, code, version, changed_at: Date.now(), state: JSON.stringify(room) })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow(),
    );
    return numInsertedOrUpdatedRows === 1n;
  }

  /** False if the stored room is no longer at the version before this one. */
  update({ id, version, room }: StoredRoom): Promise<boolean> {
    const change = { id, version, changed_at: Date.now(), state: JSON.stringify(room) };
    return this.#writing(this.#commits.write(change));
  }

  async load(id: string): Promise<StoredRoom | undefined> {
    const query = this.#database.sql.selectFrom(ROOMS).select(['code', 'version', 'state']);
    const row = await this.#guarded(query.where('id', '=', id).executeTakeFirst());
    return row && { id, code: row.code, version: row.version, room: JSON.parse(row.state) as Room };
  }

  async idOf(code: string): Promise<string | undefined> {
    const query = this.#database.sql.selectFrom(ROOMS).select('id').where('code', '=', code);
    return (await this.#guarded(query.executeTakeFirst()))?.id;
  }

  async count(): Promise<number> {
    const query = this.#database.sql.selectFrom(ROOMS).select(({ fn }) => fn.countAll().as('all'));
    return Number((await this.#guarded(query.executeTakeFirstOrThrow())).all);
  }

  /** Deletes the rooms that last changed before `time`, and resolves to their number. */
  async deleteIdle(time: number): Promise<number> {
    const query = this.#database.sql.deleteFrom(ROOMS).where('changed_at', '<', time);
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
