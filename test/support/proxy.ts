import {
  createServer,
  request as forward,
  type IncomingHttpHeaders,
  type IncomingMessage,
} from 'node:http';
import { connect, type Socket } from 'node:net';
import { listen } from '../../src/server/listen.ts';

export interface ProxyOptions {
  /** The server is offered under this path, as in `/games/rabbits`. */
  prefix?: string;
  /** A school's firewall either refuses a WebSocket or never answers. */
  websockets?: 'pass' | 'refuse' | 'swallow';
  /** The headers that it passes on. */
  rewrite?: (headers: IncomingHttpHeaders) => IncomingHttpHeaders;
}

/** A reverse proxy on loopback in front of a test server, and a network that can fail. */
export async function startProxy(
  target: { port: number },
  { prefix = '', websockets = 'pass', rewrite = (headers) => headers }: ProxyOptions = {},
) {
  const sockets = new Set<Socket>();
  const tunnels = new Set<Socket>();
  const pathOf = ({ url = '' }: IncomingMessage) =>
    url.startsWith(`${prefix}/`) ? url.slice(prefix.length) : '/outside-the-prefix';
  const track = (socket: Socket) => {
    sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
  };

  const server = createServer((request, response) => {
    const { method } = request;
    const headers = rewrite(request.headers);
    const to = { host: '127.0.0.1', port: proxy.target.port, path: pathOf(request) };
    const upstream = forward({ ...to, method, headers, agent: false }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    upstream.on('error', () => response.destroy());
    response.on('close', () => upstream.destroy());
    request.pipe(upstream);
  });
  server.on('connection', track);
  server.on('upgrade', (request, client: Socket) => {
    if (websockets === 'refuse') client.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    if (websockets !== 'pass') return;
    const upstream = track(connect(proxy.target.port, '127.0.0.1'));
    const headers = Object.entries(rewrite(request.headers)).map(
      ([name, value]) => `${name}: ${value}`,
    );
    upstream.write([`GET ${pathOf(request)} HTTP/1.1`, ...headers, '', ''].join('\r\n'));
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      tunnels.add(from.setNoDelay());
      from.on('data', (data) => tunnels.has(from) && to.write(data));
      from.on('close', () => tunnels.delete(from) && to.destroy());
    }
  });

  const port = await listen(server, '127.0.0.1', 0);
  const proxy = {
    url: `http://127.0.0.1:${port}${prefix}/`,
    /** Set it to send new connections to another server. */
    target,
    /** The open WebSockets carry nothing from now on, yet look alive at both ends. */
    freeze: () => tunnels.clear(),
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return proxy;
}
