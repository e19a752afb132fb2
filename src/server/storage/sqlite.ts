import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import type { Database, Tables } from './database.ts';

const UPDATE = `update rabbit_race_rooms set version = ?, changed_at = ?, state = ?
  where id = ? and version = ?`;

export function openSqlite(file: string): Database {
  const connection = new Connection(file);
  return {
    kind: 'sqlite',
    sql: new Kysely<Tables>({ dialect: new SqliteDialect({ database: connection }) }),
    async update(changes) {
      const update = connection.prepare(UPDATE);
      const written = connection.writing(() =>
        changes.filter(
          ({ id, version, changed_at, state }) =>
            update.run([version, changed_at, state, id, version - 1]).changes === 1,
        ),
      );
      return written.map(({ id }) => id);
    },
    scrub: () => connection.emptyLog(),
  };
}

class Connection implements SqliteDatabase {
  readonly #driver: Libsql.Database;
  /** The driver frees a statement only when the garbage collector gets to it, so each is made once. */
  readonly #statements = new Map<string, SqliteStatement>();

  constructor(file: string) {
    // An absolute path, so that the driver takes no name for a URL or for ":memory:".
    const path = resolve(file);
    mkdirSync(dirname(path), { recursive: true });
    // It holds children's names, so only its owner may read it.
    closeSync(openSync(path, 'a', 0o600));
    this.#driver = new Libsql(path);
    // The driver blocks while it waits for another program's lock, so that wait is short.
    this.#driver.exec(`
      pragma busy_timeout = 250;
      pragma journal_mode = wal;
      pragma synchronous = full;
      pragma secure_delete = on;
    `);
  }

  prepare(sql: string): SqliteStatement {
    const known = this.#statements.get(sql);
    if (known) return known;
    const prepared = this.#driver.prepare(sql) as SqliteStatement;
    const statement: SqliteStatement = {
      reader: prepared.reader,
      all: (parameters) => prepared.all(parameters),
      iterate: (parameters) => prepared.iterate(parameters),
      run: (parameters) => this.writing(() => prepared.run(parameters)),
    };
    this.#statements.set(sql, statement);
    return statement;
  }

  /**
   * Every write takes the lock first. The driver leaves a prepared statement running if it finds
   * the file locked, and that would make every later commit fail.
   */
  writing<Value>(work: () => Value): Value {
    if (this.#driver.inTransaction) return work();
    this.#driver.exec('begin immediate');
    try {
      const value = work();
      this.#driver.exec('commit');
      return value;
    } catch (error) {
      if (this.#driver.inTransaction) this.#driver.exec('rollback');
      throw error;
    }
  }

  /** Moves the write-ahead log into the database file. */
  emptyLog(): void {
    this.#driver.exec('pragma wal_checkpoint(truncate)');
  }

  close(): void {
    this.emptyLog();
    this.#driver.close();
  }
}
