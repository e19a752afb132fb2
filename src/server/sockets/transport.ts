import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server, type ServerOptions } from 'socket.io';
import {
  parseHandshake,
  refusal,
  type Handshake,
  type Refusal,
  type Reply,
  type ServerEvents,
} from '../../protocol/index.ts';
import { dropUnread } from './backlog.ts';
import { addressOf, isOwnOrigin, type Trust } from './caller.ts';
import { LIMITS } from '../common/limits.ts';
import type { ThrottledLog } from '../common/log.ts';
import type { Report } from '../live/peers.ts';
import type { RequestHandler } from './requests.ts';

export type Transport = Server<
  Record<string, never>,
  ServerEvents,
  { report(report: Report): void; rollCall(id: string, answer: (report: Report) => void): void },
  { handshake: Handshake; address: string }
>;

export interface TransportOptions {
  readonly adapter?: ServerOptions['adapter'];
  readonly publicUrl?: string;
  readonly trust: Trust;
  readonly warn: ThrottledLog;
}

/** Socket.IO on the page's own port: WebSockets, or long polling where those are blocked. */
export function createTransport(http: HttpServer, options: TransportOptions): Transport {
  const { adapter, publicUrl, trust, warn } = options;
  const addresses = new WeakMap<IncomingMessage, string>();
  const connections = new Map<string, number>();

  const io: Transport = new Server(http, {
    adapter,
    serveClient: false,
    maxHttpBufferSize: LIMITS.frameBytes,
    // A device that vanishes shows as disconnected after 20 seconds at most.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
    allowRequest(request, answer) {
      addresses.set(request, addressOf(request, trust));
      if (isOwnOrigin(request, publicUrl)) return answer(null, true);
      warn('refused another origin; behind a proxy, set --public-url');
      answer('Pages of other origins may not use this server.', false);
    },
  });

  dropUnread(http, io.engine, () => warn('dropped a connection that does not read'));

  io.use((socket, next) => {
    const refuse = (data: Refusal): void => next(Object.assign(new Error(data.message), { data }));
    const parsed = parseHandshake(socket.handshake.auth);
    if (!parsed.ok) return refuse(parsed);
    const address = addresses.get(socket.request) ?? '';
    if ((connections.get(address) ?? 0) >= LIMITS.connectionsPerAddress) {
      warn('limit reached: too-many-connections');
      return refuse(refusal('too-many-connections'));
    }
    socket.data = { handshake: parsed.handshake, address };
    next();
  });

  io.on('connection', (socket) => {
    const { address } = socket.data;
    const count = (by: number): void => {
      const total = (connections.get(address) ?? 0) + by;
      if (total === 0) connections.delete(address);
      else connections.set(address, total);
    };
    count(1);
    socket.on('disconnect', () => count(-1));
  });
  return io;
}

/** Passes each socket's requests to the handler, and sends the replies back. */
export function serveRequests(
  io: Transport,
  handler: RequestHandler,
  isStopping: () => boolean,
): void {
  io.on('connection', (socket) => {
    const { handshake, address } = socket.data;
    const client = handler.connect({
      ...handshake,
      address,
      emit: (name, ...value) => socket.emit(name, ...value),
    });
    socket.onAny((event: unknown, ...input: unknown[]) => {
      // The page sends an unanswered request again once a server is back.
      if (isStopping()) return;
      const reply = input.at(-1);
      void client.answer(event === 'request' ? input[0] : undefined).then((answer) => {
        if (typeof reply === 'function') (reply as (answer: Reply) => void)(answer);
      });
    });
    socket.on('disconnect', client.disconnect);
  });
}
