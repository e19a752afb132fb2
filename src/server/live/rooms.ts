import { createHash, randomBytes, randomInt } from 'node:crypto';
import {
  CODE_DIGITS,
  PROTOCOL_VERSION,
  refusal,
  type Reply,
  type RoomRequest,
  type RoomSnapshot,
} from '../../protocol/index.ts';
import type { GameKind } from '../../rules/index.ts';
import { LIMITS } from '../common/limits.ts';
import { Refused } from '../common/refused.ts';
import { DESERTED, type Connection } from './presence.ts';
import { Computer } from './computer.ts';
import { LiveRoom, type RoomHooks } from './live-room.ts';
import { Peers, type Report } from './peers.ts';
import { memberOf, newRoom } from '../logic/room.ts';
import { snapshotFor } from '../logic/snapshot.ts';
import type { Store } from '../storage/store.ts';
import { RoomStore } from './room-store.ts';

export interface RoomsOptions extends Pick<RoomHooks, 'dice' | 'serverUrl' | 'failed'> {
  readonly store: Store;
  readonly maxRooms: number;
  /** Sends to the other processes, where there can be any. */
  readonly report?: (report: Report) => void;
}

interface Maker {
  readonly token: string;
  readonly address: string;
}

/** All rooms. Only those that somebody has open are in memory. */
export class Rooms {
  readonly #options: RoomsOptions;
  readonly #live = new Map<string, LiveRoom>();
  /** For rooms that nobody has open, when a player was last there, while that still matters. */
  readonly #left = new Map<string, number>();
  readonly #peers: Peers | undefined;
  readonly #hooks: RoomHooks;
  #creating: Promise<unknown> = Promise.resolve();

  constructor(options: RoomsOptions) {
    this.#options = options;
    this.#peers = options.report && new Peers(this.#live, options.report);
    this.#hooks = {
      ...options,
      store: new RoomStore(options.store),
      computer: new Computer(options.failed),
      changed: (room) => this.#peers?.changed(room),
      cheered: (room, cheered) => this.#peers?.cheered(room, cheered),
      idle: (room) => this.#putAway(room),
    };
  }

  get inMemory(): number {
    return this.#live.size;
  }

  /** Resolves to the new room's id. One at a time, so that the count of rooms is right. */
  create(maker: Maker, name?: string, kind?: GameKind): Promise<string> {
    const created = this.#creating.then(() => this.#insert(maker, name, kind));
    this.#creating = created.catch(() => undefined);
    return created;
  }

  find(code: string): Promise<string | undefined> {
    return this.#options.store.idOf(code);
  }

  handle(id: string, connection: Connection, request: RoomRequest): Promise<void> {
    return (this.#live.get(id) ?? this.#open(id)).handle(connection, request);
  }

  /** How a room stands for this connection, which nobody in it hears of. All are shown as away. */
  async peek(id: string, token: string): Promise<Reply<{ snapshot: RoomSnapshot }>> {
    const stored = await this.#hooks.store.load(id);
    const member = memberOf(token, id);
    if (!stored) return refusal('no-such-room');
    if (stored.room.removed.includes(member)) return refusal('removed');
    const nobody = {
      host: stored.room.host,
      present: [],
      isDeserted: false,
      isPresent: () => false,
    };
    const snapshot = snapshotFor(
      { member, protocol: PROTOCOL_VERSION },
      stored,
      nobody,
      this.#options.serverUrl,
    );
    return { ok: true, snapshot };
  }

  leave(id: string, connection: Connection): void {
    this.#live.get(id)?.leave(connection);
  }

  hear(report: Report): void {
    this.#peers?.hear(report);
  }

  /** Resolves when every request that has come in so far is answered. */
  async settled(): Promise<void> {
    await Promise.all([this.#creating, ...[...this.#live.values()].map((room) => room.settled())]);
  }

  stop(): void {
    this.#peers?.stop();
  }

  #open(id: string): LiveRoom {
    const room = new LiveRoom(id, this.#hooks);
    room.presence.playerSeenAt = this.#left.get(id);
    this.#left.delete(id);
    this.#live.set(id, room);
    return room;
  }

  #putAway({ id, presence }: LiveRoom): void {
    this.#live.delete(id);
    if (presence.playerSeenAt) this.#left.set(id, presence.playerSeenAt);
    for (const [other, at] of this.#left) {
      if (Date.now() - at < DESERTED) break;
      this.#left.delete(other);
    }
  }

  async #insert({ token, address }: Maker, name?: string, kind?: GameKind): Promise<string> {
    const { store, maxRooms } = this.#options;
    const all = await store.count();
    if (all >= maxRooms) throw new Refused('server-full');
    // Twenty bits tell addresses apart well enough, and are too few to give one away.
    const maker = createHash('sha256').update(address).digest().readUInt32BE() >>> 12;
    const share = Math.max(LIMITS.share.least, LIMITS.share.part * maxRooms);
    if (all >= maxRooms / 2 && (await store.count(maker)) >= share) {
      throw new Refused('too-many-rooms');
    }
    for (;;) {
      const id = randomBytes(12).toString('hex');
      const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
      const room = newRoom(memberOf(token, id), name, kind);
      if (await this.#hooks.store.insert(id, code, room, maker)) return id;
    }
  }
}
