import { createAdapter } from '@socket.io/postgres-adapter';
import { Kysely, PostgresDialect, sql, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Database, Tables } from './database.ts';

type OnError = (error: Error) => void;

export function openPostgres(url: string, onError: OnError): Database {
  const pool = createPool(url, 6, onError);
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: droppingFailed(pool) }) });
  return {
    kind: 'postgres',
    sql: db,
    async update(changes) {
      const ids = changes.map(({ id }) => id);
      // Rows are locked in order, so that two processes' groups cannot deadlock.
      const { rows } = await sql<{ id: string }>`
        with locked as materialized (
          select id from rabbit_race_rooms where id = any(${ids}) order by id for update
        )
        update rabbit_race_rooms as room
        set version = change.version, changed_at = change.changed_at, state = change.state
        from locked, unnest(
          ${ids}::text[],
          ${changes.map(({ version }) => version)}::integer[],
          ${changes.map(({ changed_at }) => changed_at)}::bigint[],
          ${changes.map(({ state }) => state)}::text[]
        ) as change (id, version, changed_at, state)
        where locked.id = change.id and room.id = change.id and room.version = change.version - 1
        returning room.id`.execute(db);
      return rows.map(({ id }) => id);
    },
  };
}

/** A connection whose query timed out may be dead, and would stall every query that got it next. */
function droppingFailed(pool: pg.Pool): PostgresPool {
  return {
    async connect() {
      const client = await pool.connect();
      let failed = false;
      const query = (text: string, values: unknown[]): Promise<unknown> =>
        client.query(text, values).catch((error: unknown) => {
          failed = true;
          throw error;
        });
      return { query, release: () => client.release(failed) } as PostgresPoolClient;
    },
    end: () => pool.end(),
  };
}

export interface Cluster {
  readonly adapter: ReturnType<typeof createAdapter>;
  close(): Promise<void>;
}

/** Lets the processes on one database talk to each other. */
export function joinCluster(url: string, onError: OnError): Cluster {
  const pool = createPool(url, 3, onError);
  // The adapter never hands back a listening connection that broke, which would drain the pool.
  const lent = new Set<pg.PoolClient>();
  pool.on('acquire', (client) => lent.add(client));
  pool.on('release', (_error, client) => lent.delete(client));
  pool.on('connect', (client) =>
    client.once('end', () => lent.has(client) && client.release(true)),
  );
  return {
    adapter: createAdapter(pool, {
      channelPrefix: 'rabbit_race',
      tableName: 'rabbit_race_messages',
      payloadThreshold: 7500,
      errorHandler: onError,
    }),
    close: () => pool.end(),
  };
}

function createPool(connectionString: string, max: number, onError: OnError): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
    max,
    application_name: 'rabbit-race',
    keepAlive: true,
    // A database that hangs must lead to a refusal before the page gives up on its connection.
    connectionTimeoutMillis: 5000,
    statement_timeout: 5000,
    query_timeout: 6000,
  });
  // Unheard, the error of a broken connection would end the process.
  pool.on('error', onError);
  pool.on('connect', (client) => client.on('error', onError));
  return pool;
}
