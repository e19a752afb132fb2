import { io, type Socket } from 'socket.io-client';
import { nearest } from '../../src/bots/index.ts';
import { botMove } from '../../src/match/index.ts';
import {
  PROTOCOL_VERSION,
  type Reply,
  type Request,
  type RoomSnapshot,
  type Update,
} from '../../src/protocol/index.ts';
import { secureRandom } from '../../src/random/index.ts';
import type { Invite } from './seed.ts';

const TIMEOUT = 20_000;
/** The echo sends no snapshot to choose a move from. */
const ANY_MOVE: Request = { type: 'move', game: 1, step: 50, move: 'two-dice' };

/** The two players of one room, each on a connection of their own. */
export class Table {
  /** False once a request was refused or left unanswered, or a connection was lost. */
  held = true;
  readonly #sockets: Socket[];
  #snapshot: RoomSnapshot | undefined;

  /** `home` goes out as X-Forwarded-For, since one address may not hold this many connections. */
  constructor(url: string, { room, tokens }: Invite, home: string) {
    this.#sockets = tokens.map((token) =>
      io(url, {
        auth: { protocol: PROTOCOL_VERSION, token, room },
        extraHeaders: { 'x-forwarded-for': home },
        transports: ['websocket'],
        forceNew: true,
        reconnection: false,
      })
        .on('update', ({ snapshot }: Update) => this.#see(snapshot))
        .on('disconnect', () => (this.held = false)),
    );
  }

  async open(): Promise<void> {
    await Promise.all(this.#sockets.map((socket) => this.#send(socket, { type: 'sync' })));
  }

  /** Makes the next move, or starts the next game. Resolves to the milliseconds until the reply. */
  async act(): Promise<number> {
    const socket = this.#sockets[this.#snapshot?.view?.turn ?? 0];
    const request = this.#nextRequest();
    const sentAt = performance.now();
    await this.#send(socket, request);
    return performance.now() - sentAt;
  }

  close(): void {
    for (const socket of this.#sockets) socket.disconnect();
  }

  #see(snapshot: RoomSnapshot): void {
    const { game = 0, step = 0 } = this.#snapshot ?? {};
    // The other player's copy of an update may come late.
    if (snapshot.game > game || (snapshot.game === game && snapshot.step > step)) {
      this.#snapshot = snapshot;
    }
  }

  #nextRequest(): Request {
    if (!this.#snapshot?.view) return ANY_MOVE;
    const { game, step, view } = this.#snapshot;
    if (view.phase === 'over') return { type: 'start', game };
    return { type: 'move', game, step, move: botMove(nearest, view, secureRandom) };
  }

  async #send(socket: Socket, request: Request): Promise<void> {
    const reply = socket.timeout(TIMEOUT).emitWithAck('request', request) as Promise<Reply>;
    const { ok } = await reply.catch(() => ({ ok: false }));
    if (!ok) this.held = false;
  }
}
