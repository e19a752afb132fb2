import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import type { Database, Tables } from './database.ts';

export function openSqlite(file: string): Database {
  // An absolute path, so that the driver takes no name for a URL or for ":memory:".
  const path = resolve(file);
  mkdirSync(dirname(path), { recursive: true });
  // It holds children's names, so only its owner may read it.
  closeSync(openSync(path, 'a', 0o600));

  const connection = new Libsql(path);
  // The driver blocks while it waits for another program's lock, so that wait is short.
  connection.exec(`
    pragma busy_timeout = 250;
    pragma journal_mode = wal;
    pragma synchronous = full;
    pragma secure_delete = on;
  `);
  const database = keepingStatements(connection);

  return {
    kind: 'sqlite',
    sql: new Kysely<Tables>({ dialect: new SqliteDialect({ database }) }),
    async update(changes) {
      const update = database.prepare(
        'update rabbit_race_rooms set version = ?, changed_at = ?, state = ? where id = ? and version = ?',
      );
      connection.exec('begin immediate');
      try {
        const written = changes.filter(
          ({ id, version, changed_at, state }) =>
            update.run([version, changed_at, state, id, version - 1]).changes === 1,
        );
        connection.exec('commit');
        return written.map(({ id }) => id);
      } catch (error) {
        if (connection.inTransaction) connection.exec('rollback');
        throw error;
      }
    },
    scrub: () => connection.exec('pragma wal_checkpoint(truncate)'),
  };
}

/** The driver frees a statement only when the garbage collector gets to it, so each is made once. */
function keepingStatements(connection: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    prepare(sql) {
      const statement = statements.get(sql) ?? (connection.prepare(sql) as SqliteStatement);
      statements.set(sql, statement);
      return statement;
    },
    close() {
      // Leaves everything in the one file, which can then be copied.
      connection.exec('pragma wal_checkpoint(truncate)');
      connection.close();
    },
  };
}
