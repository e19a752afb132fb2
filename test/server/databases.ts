import Libsql from 'libsql';
import { afterAll, beforeAll } from 'vitest';
import { queryPostgres, TestPostgres } from '../support/postgres.ts';

/** Starts a PostgreSQL for the tests of this file. The first start may have to install it. */
export function usePostgres(): () => TestPostgres {
  let postgres;
  beforeAll(async () => void (await (postgres = new TestPostgres()).start()), 900_000);
  afterAll(() => postgres?.stop());
  return () => postgres;
}

/** For `describe.each`: a name, and how to get the options of a server on an empty database. */
export function useBothDatabases(postgres = usePostgres()) {
  return [
    ['SQLite', async () => ({})],
    ['PostgreSQL', async () => ({ databaseUrl: await postgres().newDatabase() })],
  ] as const;
}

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
