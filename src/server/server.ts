import { createServer } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { packagePath } from '../node/paths.ts';
import { trustOf } from './caller.ts';
import { Desk } from './desk.ts';
import { LIMITS } from './limits.ts';
import { httpUrl, lanAddress, listen } from './listen.ts';
import { createLog, sparingly } from './log.ts';
import type { PolicyOptions } from './policy.ts';
import { Refused } from './refused.ts';
import { Rooms } from './rooms/rooms.ts';
import { site } from './site.ts';
import { openStorage, type StorageOptions } from './storage/open.ts';
import { createTransport, serveRequests } from './transport.ts';

export interface ServerOptions extends StorageOptions, PolicyOptions {
  readonly host: string;
  readonly port: number;
  readonly maxRooms: number;
  /** Whether invitations should carry the machine's address on the home network. */
  readonly lan?: boolean;
  readonly trustProxy?: string;
}

export interface RunningServer {
  readonly url: string;
  readonly lanUrl: string | undefined;
  /** Answers the requests that it has begun, then closes everything. */
  stop(): Promise<void>;
}

const HOUR = 60 * 60 * 1000;
const EVERYWHERE = ['0.0.0.0', '::'];

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, maxRooms, publicUrl } = options;
  const trust = trustOf(options.trustProxy);
  const log = createLog();
  const warn = sparingly(log, 'warn');
  const error = sparingly(log, 'error');
  const failed = (err: unknown): void => {
    if (!(err instanceof Refused)) error('internal error', { err });
  };

  const storage = await openStorage(options, (err) => error('database error', { err }));
  const { store } = storage;
  const deleteIdle = async (): Promise<void> => {
    const rooms = await store.deleteIdle(Date.now() - LIMITS.idleDays * 24 * HOUR);
    if (rooms > 0) log.info({ rooms }, 'deleted idle rooms');
  };
  await deleteIdle().catch(failed);

  const http = createServer(site(packagePath('dist/web'), () => store.isHealthy(), options));
  const port = await listen(http, host, options.port).catch(async (fault: unknown) => {
    await store.close();
    throw fault;
  });
  http.on('error', failed);
  // Longer than proxies keep an idle connection, or they would now and then use one as it closes.
  http.keepAliveTimeout = 130_000;
  const lan = options.lan ? lanAddress() : undefined;
  const lanUrl = lan && httpUrl(lan, port);

  let stopping = false;
  const cluster = storage.joinCluster?.();
  const io = createTransport(http, { adapter: cluster?.adapter, publicUrl, trust, warn });
  const rooms = new Rooms({
    store,
    maxRooms,
    failed,
    serverUrl: publicUrl ?? lanUrl ?? null,
    report: cluster && ((report) => stopping || io.serverSideEmit('report', report)),
  });
  io.on('report', (report) => rooms.hear(report));
  serveRequests(io, new Desk(rooms, failed, warn), () => stopping);
  const sweeper = setInterval(() => void deleteIdle().catch(failed), HOUR);
  log.info({ host, port, storage: storage.place }, 'listening');

  return {
    url: httpUrl(EVERYWHERE.includes(host) ? '127.0.0.1' : host, port),
    lanUrl,
    async stop() {
      stopping = true;
      clearInterval(sweeper);
      rooms.stop();
      await rooms.settled();
      // Lets the last replies reach their sockets.
      await setImmediate();
      const closed = io.close();
      await setImmediate();
      http.closeAllConnections();
      await closed;
      await rooms.settled();
      await Promise.all([store.close(), cluster?.close()]);
      log.info('stopped');
    },
  };
}
