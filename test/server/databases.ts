import Libsql from 'libsql';
import { queryPostgres } from '../support/postgres.ts';

/** Runs SQL on a server's database, from outside. */
export async function query(server, sql: string) {
  if (server.databaseUrl) return queryPostgres(server.databaseUrl, sql);
  const database = new Libsql(server.data, { timeout: 30_000 });
  try {
    if (/^select/i.test(sql)) return database.prepare(sql).all();
    database.exec(sql);
    return [];
  } finally {
    database.close();
  }
}
