import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_DIGITS, type RoomRequest } from '../../protocol/index.ts';
import type { GameKind } from '../../rules/index.ts';
import { LIMITS } from '../limits.ts';
import { Refused } from '../refused.ts';
import type { Device } from './audience.ts';
import { Computer } from './computer.ts';
import { LiveRoom, type Surroundings } from './live-room.ts';
import { Peers, type Report } from './peers.ts';
import { memberOf, newRoom } from './room.ts';

export interface RoomsOptions extends Pick<Surroundings, 'store' | 'serverUrl' | 'failed'> {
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
  readonly #peers: Peers | undefined;
  readonly #around: Surroundings;
  #creating: Promise<unknown> = Promise.resolve();

  constructor(options: RoomsOptions) {
    this.#options = options;
    this.#peers = options.report && new Peers(this.#live, options.report);
    this.#around = {
      ...options,
      computer: new Computer(options.failed),
      changed: (room) => this.#peers?.changed(room),
      cheered: (room, cheered) => this.#peers?.cheered(room, cheered),
      idle: (room) => this.#live.delete(room.id),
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

  handle(id: string, device: Device, request: RoomRequest): Promise<void> {
    const room = this.#live.get(id) ?? new LiveRoom(id, this.#around);
    this.#live.set(id, room);
    return room.handle(device, request);
  }

  leave(id: string, device: Device): void {
    this.#live.get(id)?.leave(device);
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
      if (await store.insert({ id, code, version: 1, filed: 0, room }, maker)) return id;
    }
  }
}
