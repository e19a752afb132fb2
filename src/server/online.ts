import type { Server as HttpServer } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { Rooms, type RoomsOptions } from './live/rooms.ts';
import { RequestHandler } from './sockets/requests.ts';
import { createTransport, serveRequests, type TransportOptions } from './sockets/transport.ts';
import type { Storage } from './storage/open.ts';

type OnlineOptions = Omit<TransportOptions, 'adapter'> & Omit<RoomsOptions, 'store' | 'report'>;

/** Offers the rooms on a listening server. Returns a function that closes it and the storage. */
export function goOnline(
  http: HttpServer,
  { store, joinCluster }: Storage,
  options: OnlineOptions,
): () => Promise<void> {
  let stopping = false;
  const cluster = joinCluster?.();
  const io = createTransport(http, { ...options, adapter: cluster?.adapter });
  const rooms = new Rooms({
    ...options,
    store,
    report: cluster && ((report) => stopping || io.serverSideEmit('report', report)),
  });
  io.on('report', (report) => rooms.hear(report));
  serveRequests(io, new RequestHandler(rooms, options.failed, options.warn), () => stopping);

  return async () => {
    stopping = true;
    rooms.stop();
    await rooms.settled();
    // Lets the last replies reach their sockets.
    await setImmediate();
    const closed = io.close();
    await setImmediate();
    http.closeAllConnections();
    await closed;
    await rooms.settled();
    cluster?.close();
    await store.close();
  };
}
