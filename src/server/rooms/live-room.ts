import type { Cheer, Cheered, RefusalCode, RoomRequest } from '../../protocol/index.ts';
import { FIRST_PROTOCOL } from '../../protocol/index.ts';
import { LIMITS } from '../limits.ts';
import { Refused } from '../refused.ts';
import type { Store } from '../storage/store.ts';
import { Audience, type Device } from './audience.ts';
import { change } from './change.ts';
import type { Computer } from './computer.ts';
import { play } from './game.ts';
import { allSeats, botToAct, seatToAct, tableOf, type Room, type StoredRoom } from './room.ts';
import type { Member } from './seat.ts';
import { eventsBetween, snapshotFor } from './snapshot.ts';

export interface Surroundings {
  readonly store: Store;
  readonly computer: Computer;
  readonly serverUrl: string | null;
  /** This process has changed the room, or who is in it. */
  changed(room: LiveRoom): void;
  cheered(room: LiveRoom, cheered: Cheered): void;
  /** Nobody is in it and it has nothing to do. */
  idle(room: LiveRoom): void;
  failed(error: unknown): void;
}

/** Before a computer tries again, or steps in for another process. In milliseconds. */
const BOT_RETRY = 1000;

/** A room that somebody has open. It does one thing at a time, and stores before it tells. */
export class LiveRoom {
  readonly id: string;
  readonly audience = new Audience(() => this.#tell());
  readonly #around: Surroundings;
  /** As this process last read or wrote it. Another may have written since. */
  #stored: StoredRoom | undefined;
  #queue: Promise<void> = Promise.resolve();
  #tasks = 0;
  #botTimer: NodeJS.Timeout | undefined;

  constructor(id: string, around: Surroundings) {
    this.id = id;
    this.#around = around;
  }

  get version(): number {
    return this.#stored?.version ?? 0;
  }

  /** Rejects with `Refused`. A device's first request lets it in. */
  handle(device: Device, request: RoomRequest): Promise<void> {
    return this.#enqueue(async () => {
      const isNew = !this.audience.devices.has(device);
      const stored = isNew || request.type === 'sync' ? await this.#reload() : await this.#known();
      if (isNew) this.#admit(device, stored.room);
      else if (request.type === 'sync') this.#tell([device]);

      if (request.type === 'cheer') return this.#cheer(stored.room, device.member, request.cheer);
      if (request.type === 'sync') return;
      const { member, protocol } = device;
      await this.#commit((room) => {
        const company = this.audience.company(room);
        return change(
          room,
          Object.assign(company, { member, protocol, isHost: company.host === member }),
          request,
        );
      });
    });
  }

  /** Comes after the device's own requests, one of which may yet let it in. */
  leave(device: Device): void {
    this.#enqueue(async () => {
      if (this.#stored) this.audience.company(this.#stored.room);
      if (!this.audience.devices.delete(device)) return;
      if (this.audience.devicesOf(device.member).length > 0) return;
      this.#around.changed(this);
      this.#tell();
    }).catch(this.#around.failed);
  }

  /** Takes in what another process says of this room. */
  hear(process: string, members: readonly Member[], version = 0): void {
    if (this.#stored) this.audience.company(this.#stored.room);
    if (this.audience.setElsewhere(process, members)) this.#tell();
    if (version <= this.version) return;
    this.#enqueue(async () => {
      if (version > this.version) await this.#reload();
    }).catch(this.#around.failed);
  }

  showCheer(cheered: Cheered): void {
    for (const device of this.audience.devices) device.cheer(cheered);
  }

  /** Resolves when all that was asked of it so far is done. */
  settled(): Promise<void> {
    return this.#queue;
  }

  #enqueue(task: () => Promise<void>): Promise<void> {
    this.#tasks++;
    const result = this.#queue.then(task);
    const done = (): void => {
      if (--this.#tasks > 0 || this.audience.devices.size > 0) return;
      clearTimeout(this.#botTimer);
      this.audience.stopWaiting();
      this.#around.idle(this);
    };
    this.#queue = result.then(done, done);
    return result;
  }

  #admit(device: Device, room: Room): void {
    const { member } = device;
    if (room.removed.includes(member)) throw new Refused('removed');
    if (isTooOld(device, room)) throw new Refused('version');
    const { devices } = this.audience;
    const players = allSeats(room).map(({ owner }) => owner);
    if (member !== room.host && !players.includes(member)) {
      const watchers = [...devices].filter((other) => !players.includes(other.member));
      if (watchers.length >= LIMITS.watchersPerRoom) throw new Refused('too-many-connections');
    }
    const own = this.audience.devicesOf(member);
    devices.add(device);
    // The oldest is the likeliest to be dead, and a phone that wakes must get in at once.
    if (own.length >= LIMITS.connectionsPerDevice) {
      this.#shutOut((other) => other === own[0], 'too-many-connections');
    }
    // To the others, a further tab is no news.
    if (own.length > 0) return this.#tell([device]);
    this.#around.changed(this);
    this.#tell();
    this.#wakeBot(0);
  }

  #cheer(room: Room, member: Member, cheer: Cheer): void {
    const own = [seatToAct(room), ...room.seats].find((seat) => seat?.owner === member);
    if (!own) throw new Refused('not-seated');
    this.showCheer({ rabbit: own.rabbit, cheer });
    this.#around.cheered(this, { rabbit: own.rabbit, cheer });
  }

  /** The database decides between writers: the loser reads the room anew and decides again. */
  async #commit(decide: (room: Room) => Room): Promise<void> {
    for (;;) {
      const stored = await this.#known();
      let refusal: unknown;
      let room = stored.room;
      try {
        room = decide(room);
      } catch (error) {
        refusal = error;
      }
      if (room === stored.room) {
        // Saying no, or "done already", is only right if the room is still as it was read.
        if ((await this.#reload()).version !== stored.version) continue;
        if (refusal) throw refusal;
        return;
      }
      const next = await this.#around.store.update(stored, room);
      if (next) {
        this.#adopt(next, 0);
        return this.#around.changed(this);
      }
      await this.#reload();
    }
  }

  async #known(): Promise<StoredRoom> {
    return this.#stored ?? this.#reload();
  }

  async #reload(): Promise<StoredRoom> {
    const stored = await this.#around.store.load(this.id, this.#stored);
    if (!stored) {
      this.#stored = undefined;
      this.#shutOut(() => true, 'no-such-room');
      throw new Refused('no-such-room');
    }
    // A room that has just been opened was last played in when it was last written, or left.
    if (!this.#stored)
      this.audience.playerSeenAt = Math.max(this.audience.playerSeenAt ?? 0, stored.changedAt ?? 0);
    if (stored !== this.#stored) this.#adopt(stored, BOT_RETRY);
    return stored;
  }

  #adopt(stored: StoredRoom, botDelay: number): void {
    const before = this.#stored?.room;
    this.#stored = stored;
    this.#shutOut(({ member }) => stored.room.removed.includes(member), 'removed');
    this.#shutOut((device) => isTooOld(device, stored.room), 'version');
    this.#tell(this.audience.devices, before);
    this.#wakeBot(botDelay);
  }

  #shutOut(isMeant: (device: Device) => boolean, code: RefusalCode): void {
    for (const device of this.audience.devices) {
      if (!isMeant(device)) continue;
      this.audience.devices.delete(device);
      device.close(code);
    }
  }

  #tell(devices: Iterable<Device> = this.audience.devices, before?: Room): void {
    const stored = this.#stored;
    if (!stored || this.audience.devices.size === 0) return;
    const company = this.audience.company(stored.room);
    const { serverUrl } = this.#around;
    const { since, events } = eventsBetween(before, stored.room);
    for (const device of devices) {
      device.update({ snapshot: snapshotFor(device, stored, company, serverUrl), since, events });
    }
  }

  /** Computers play while somebody is there to see it, and go on when somebody comes back. */
  #wakeBot(delay: number): void {
    clearTimeout(this.#botTimer);
    if (!this.#stored || !botToAct(this.#stored.room)) return;
    this.#botTimer = setTimeout(() => {
      this.#playBot().catch((error: unknown) => {
        this.#around.failed(error);
        if (this.audience.devices.size > 0) this.#wakeBot(BOT_RETRY);
      });
    }, delay).unref();
  }

  /** It thinks outside the queue, so that the room goes on answering. */
  async #playBot(): Promise<void> {
    const seen = this.#stored?.room;
    const table = seen && tableOf(seen);
    const bot = seen && botToAct(seen);
    if (!table || !bot) return;
    const move = await this.#around.computer.move(bot, table);
    if (this.audience.devices.size === 0) return;
    // Any change in the meantime has woken the computer anew.
    await this.#enqueue(() => this.#commit((room) => (room === seen ? play(room, move) : room)));
  }
}

/** Such a device is told to reload before it is shown a game that it would draw wrongly. */
function isTooOld({ protocol }: Device, { record }: Room): boolean {
  return protocol === FIRST_PROTOCOL && record?.rules !== undefined;
}
