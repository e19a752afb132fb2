// A client that asks and never reads must not make the server hold its answers without end.
import type { Server as HttpServer, RequestListener } from 'node:http';
import type { Socket as NetSocket } from 'node:net';
import type { Server, Socket } from 'socket.io';
import { LIMITS } from './limits.ts';

/** About what a waiting message takes in memory beside its text, in bytes. */
const OVERHEAD = 200;
const PIPELINED = 32;

/** Ends each Socket.IO connection that has too much waiting for it. */
export function dropUnread(http: HttpServer, engine: Server['engine'], dropped: () => void): void {
  engine.on('connection', (connection: Socket['conn']) => {
    let waiting = 0;
    connection.on('flush', () => (waiting = 0));
    connection.on('packetCreate', ({ data = '' }: { data?: string }) => {
      if (waiting > LIMITS.unreadBytes) {
        dropped();
        connection.close(true);
      }
      waiting += data.length + OVERHEAD;
    });
  });
  // A WebSocket's own pings are answered below Socket.IO.
  http.on('upgrade', (_request, socket) => {
    socket.on('data', () => {
      if (socket.writableLength <= 2 * LIMITS.unreadBytes) return;
      dropped();
      socket.destroy();
    });
  });
}

/**
 * Empties each queue once it is sent. It has waited long enough to count as old, so it would keep
 * its packets alive until a full garbage collection, and those stall every room.
 */
export function releaseSent(engine: Server['engine']): void {
  let sent: unknown[] = [];
  engine.on('flush', (_connection, queue: unknown[]) => (sent = queue));
  engine.on('drain', () => (sent.length = 0));
}

/** Begins an HTTP answer only when the one before it on its connection is sent. */
export function inTurn(answer: RequestListener): RequestListener {
  const waiting = new WeakMap<NetSocket, number>();
  return (request, response) => {
    if (response.socket) return answer(request, response);
    const { socket } = request;
    const count = (by: number): number => {
      const total = (waiting.get(socket) ?? 0) + by;
      waiting.set(socket, total);
      return total;
    };
    if (count(1) > PIPELINED) return void socket.destroy();
    response.once('socket', () => {
      count(-1);
      // Node is still handing the connection over.
      process.nextTick(() => socket.destroyed || answer(request, response));
    });
  };
}
