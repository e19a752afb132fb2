import { randomUUID } from 'node:crypto';
import type { Cheered } from '../../protocol/index.ts';
import type { LiveRoom } from './live-room.ts';
import type { Member } from '../logic/seat.ts';

/** What one process tells the others. They read the rooms themselves from the database. */
export interface Report {
  readonly process: string;
  readonly serial: number;
  readonly rooms: readonly {
    id: string;
    version: number;
    members: readonly Member[];
    /** The sender knows of no other process in this room, so any that is there answers at once. */
    alone: boolean;
  }[];
  readonly cheers: readonly { id: string; cheered: Cheered }[];
}

/** How often a process repeats everything, in milliseconds. This makes up for a lost report. */
const ROUND = 3000;
/** After three missed rounds, a process or its part in a room is taken for gone. */
const SILENCE = 3.5 * ROUND;

/** Keeps the processes on one database in step. */
export class Peers {
  readonly #process = randomUUID();
  readonly #rooms: ReadonlyMap<string, LiveRoom>;
  readonly #send: (report: Report) => void;
  readonly #timer = setInterval(() => this.#round(), ROUND).unref();
  readonly #changed = new Map<string, LiveRoom>();
  readonly #heard = new WeakMap<LiveRoom, Map<string, { serial: number; at: number }>>();
  #cheers: Report['cheers'] = [];
  #serial = 0;

  constructor(rooms: ReadonlyMap<string, LiveRoom>, send: (report: Report) => void) {
    this.#rooms = rooms;
    this.#send = send;
  }

  changed(room: LiveRoom): void {
    if (this.#changed.size === 0) setImmediate(() => this.#flush());
    this.#changed.set(room.id, room);
  }

  cheered(room: LiveRoom, cheered: Cheered): void {
    this.#cheers = [...this.#cheers, { id: room.id, cheered }];
    this.changed(room);
  }

  hear({ process, serial, rooms, cheers }: Report): void {
    for (const { id, version, members, alone } of rooms) {
      const room = this.#rooms.get(id);
      if (!room) continue;
      const heard = this.#heard.get(room) ?? new Map<string, { serial: number; at: number }>();
      // Reports travel on several connections, so one can overtake another.
      if (serial < (heard.get(process)?.serial ?? 0)) continue;
      this.#heard.set(room, heard.set(process, { serial, at: Date.now() }));
      room.hear(process, members, version);
      if (alone) this.changed(room);
    }
    for (const { id, cheered } of cheers) this.#rooms.get(id)?.showCheer(cheered);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #round(): void {
    for (const room of this.#rooms.values()) {
      this.changed(room);
      for (const [process, { at }] of this.#heard.get(room) ?? []) {
        if (Date.now() - at < SILENCE) continue;
        this.#heard.get(room)?.delete(process);
        room.hear(process, []);
      }
    }
  }

  /** One report for all that happened together, such as one group commit. */
  #flush(): void {
    const rooms = [...this.#changed.values()].map((room) => ({
      id: room.id,
      version: room.version,
      members: room.presence.members,
      alone: !this.#heard.get(room)?.size,
    }));
    this.#send({ process: this.#process, serial: ++this.#serial, rooms, cheers: this.#cheers });
    this.#changed.clear();
    this.#cheers = [];
  }
}
