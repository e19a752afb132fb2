import type { RequestListener } from 'node:http';
import type { Socket } from 'node:net';

const MOST_WAITING = 32;

/**
 * A client can send many requests on one connection without reading the answers. Each answer is
 * begun only when the one before it is sent, so that such a client cannot hold many files open.
 */
export function oneAtATime(answer: RequestListener): RequestListener {
  const waiting = new WeakMap<Socket, number>();
  return (request, response) => {
    if (response.socket) return answer(request, response);
    const { socket } = request;
    const count = (by: number): number => {
      const total = (waiting.get(socket) ?? 0) + by;
      waiting.set(socket, total);
      return total;
    };
    if (count(1) > MOST_WAITING) return void socket.destroy();
    response.once('socket', () => {
      count(-1);
      // Node is still handing the connection over.
      process.nextTick(() => socket.destroyed || answer(request, response));
    });
  };
}
