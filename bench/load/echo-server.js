// The baseline: Socket.IO alone, which acknowledges each request and does nothing else.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
const io = new Server(http, { pingInterval: 10_000, pingTimeout: 10_000 });
io.on('connection', (socket) => socket.on('request', (_request, reply) => reply({ ok: true })));
http.listen(0, '127.0.0.1', () => process.send?.(http.address()));
process.on('disconnect', () => process.exit());
