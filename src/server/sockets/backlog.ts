// A client that asks and never reads must not make the server hold its answers without end.
import type { Server as HttpServer } from 'node:http';
import type { Server, Socket } from 'socket.io';
import { LIMITS } from '../common/limits.ts';

/** About what a waiting message takes in memory beside its text, in bytes. */
const OVERHEAD = 200;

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
