import type { Cheer, Cheered, RefusalCode, RoomRequest } from '../../protocol/index.ts';
import { FIRST_PROTOCOL } from '../../protocol/index.ts';
import type { Random } from '../../random/index.ts';
import { LIMITS } from '../common/limits.ts';
import { Refused } from '../common/refused.ts';
import { Presence, type Connection } from './presence.ts';
import { change } from '../logic/change.ts';
import type { Computer } from './computer.ts';
import { play } from '../logic/game.ts';
import { allSeats, botToAct, seatToAct, viewOf, type Room } from '../logic/room.ts';
import type { Member } from '../logic/seat.ts';
import { eventsBetween, snapshotFor } from '../logic/snapshot.ts';
import type { RoomStore, StoredRoom } from './room-store.ts';

export interface RoomHooks {
  readonly store: RoomStore;
  readonly dice: Random;
  readonly computer: Computer;
  readonly serverUrl: string | null;
  /** This process has changed the room, or who is in it. */
  changed(room: LiveRoom): void;
  cheered(room: LiveRoom, cheered: Cheered): void;
  /** Nobody is in it and it has nothing to do. */
  idle(room: LiveRoom): void;
  failed(error: unknown): void;
}

/** Milliseconds until a computer's move is tried again, or made in place of another process. */
const BOT_RETRY = 1000;

/** A room that somebody has open. It does one thing at a time, and commits before it sends. */
export class LiveRoom {
  readonly id: string;
  readonly presence = new Presence(() => this.#sendUpdates());
  readonly #hooks: RoomHooks;
  /** As this process last read or wrote it. Another may have written since. */
  #stored: StoredRoom | undefined;
  #queue: Promise<void> = Promise.resolve();
  #tasks = 0;
  #botTimer: NodeJS.Timeout | undefined;

  constructor(id: string, hooks: RoomHooks) {
    this.id = id;
    this.#hooks = hooks;
  }

  get version(): number {
    return this.#stored?.version ?? 0;
  }

  /** Rejects with `Refused`. A connection's first request lets it in. */
  handle(connection: Connection, request: RoomRequest): Promise<void> {
    return this.#enqueue(async () => {
      const isNew = !this.presence.connections.has(connection);
      const stored = isNew || request.type === 'sync' ? await this.#reload() : await this.#known();
      if (isNew) this.#admit(connection, stored.room);
      else if (request.type === 'sync') this.#sendUpdates([connection]);

      if (request.type === 'cheer')
        return this.#cheer(stored.room, connection.member, request.cheer);
      if (request.type === 'sync') return;
      const { member, protocol } = connection;
      await this.#commit((room) => {
        const here = this.presence.whoIsHere(room);
        const sender = { ...here, member, protocol, isHost: here.host === member };
        return change(room, sender, request, this.#hooks.dice);
      });
    });
  }

  /** This is queued behind the connection's own requests, because one of them may still admit it. */
  leave(connection: Connection): void {
    this.#enqueue(async () => {
      if (this.#stored) this.presence.whoIsHere(this.#stored.room);
      if (!this.presence.connections.delete(connection)) return;
      if (this.presence.connectionsOf(connection.member).length > 0) return;
      this.#hooks.changed(this);
      this.#sendUpdates();
    }).catch(this.#hooks.failed);
  }

  /** Takes in what another process says of this room. */
  hear(process: string, members: readonly Member[], version = 0): void {
    if (this.#stored) this.presence.whoIsHere(this.#stored.room);
    if (this.presence.setElsewhere(process, members)) this.#sendUpdates();
    if (version <= this.version) return;
    this.#enqueue(async () => {
      if (version > this.version) await this.#reload();
    }).catch(this.#hooks.failed);
  }

  showCheer(cheered: Cheered): void {
    for (const connection of this.presence.connections) connection.cheer(cheered);
  }

  /** Resolves when all that was asked of it so far is done. */
  settled(): Promise<void> {
    return this.#queue;
  }

  #enqueue(task: () => Promise<void>): Promise<void> {
    this.#tasks++;
    const result = this.#queue.then(task);
    const done = (): void => {
      if (--this.#tasks > 0 || this.presence.connections.size > 0) return;
      clearTimeout(this.#botTimer);
      this.presence.stopWaiting();
      this.#hooks.idle(this);
    };
    this.#queue = result.then(done, done);
    return result;
  }

  #admit(connection: Connection, room: Room): void {
    const { member } = connection;
    if (room.removed.includes(member)) throw new Refused('removed');
    if (isTooOld(connection, room)) throw new Refused('version');
    const { connections } = this.presence;
    const players = allSeats(room).map(({ owner }) => owner);
    if (member !== room.host && !players.includes(member)) {
      const watchers = [...connections].filter((other) => !players.includes(other.member));
      if (watchers.length >= LIMITS.watchersPerRoom) throw new Refused('too-many-connections');
    }
    const own = this.presence.connectionsOf(member);
    connections.add(connection);
    // A phone that wakes must get in at once, and its oldest connection is probably dead.
    if (own.length >= LIMITS.connectionsPerDevice) {
      this.#shutOut((other) => other === own[0], 'too-many-connections');
    }
    // A further tab changes nothing that the others see.
    if (own.length > 0) return this.#sendUpdates([connection]);
    this.#hooks.changed(this);
    this.#sendUpdates();
    this.#wakeBot(0);
  }

  #cheer(room: Room, member: Member, cheer: Cheer): void {
    const own = [seatToAct(room), ...room.seats].find((seat) => seat?.owner === member);
    if (!own) throw new Refused('not-seated');
    this.showCheer({ rabbit: own.rabbit, cheer });
    this.#hooks.cheered(this, { rabbit: own.rabbit, cheer });
  }

  /** If another process has written first, this one reads the room again and decides anew. */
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
        // A refusal, or "done already", is right only if no other process has changed the room.
        if ((await this.#reload()).version !== stored.version) continue;
        if (refusal) throw refusal;
        return;
      }
      const next = await this.#hooks.store.update(stored, room);
      if (next) {
        this.#adopt(next, 0);
        return this.#hooks.changed(this);
      }
      await this.#reload();
    }
  }

  async #known(): Promise<StoredRoom> {
    return this.#stored ?? this.#reload();
  }

  async #reload(): Promise<StoredRoom> {
    const stored = await this.#hooks.store.load(this.id, this.#stored);
    if (!stored) {
      this.#stored = undefined;
      this.#shutOut(() => true, 'no-such-room');
      throw new Refused('no-such-room');
    }
    // A room that has just been opened was last played in when it was last written, or left.
    if (!this.#stored)
      this.presence.playerSeenAt = Math.max(this.presence.playerSeenAt ?? 0, stored.changedAt);
    if (stored !== this.#stored) this.#adopt(stored, BOT_RETRY);
    return stored;
  }

  #adopt(stored: StoredRoom, botDelay: number): void {
    const before = this.#stored?.room;
    this.#stored = stored;
    this.#shutOut(({ member }) => stored.room.removed.includes(member), 'removed');
    this.#shutOut((connection) => isTooOld(connection, stored.room), 'version');
    this.#sendUpdates(this.presence.connections, before);
    this.#wakeBot(botDelay);
  }

  #shutOut(isMeant: (connection: Connection) => boolean, code: RefusalCode): void {
    for (const connection of this.presence.connections) {
      if (!isMeant(connection)) continue;
      this.presence.connections.delete(connection);
      connection.close(code);
    }
  }

  #sendUpdates(connections: Iterable<Connection> = this.presence.connections, before?: Room): void {
    const stored = this.#stored;
    if (!stored || this.presence.connections.size === 0) return;
    const here = this.presence.whoIsHere(stored.room);
    const { serverUrl } = this.#hooks;
    const { since, events } = eventsBetween(before, stored.room);
    for (const connection of connections) {
      connection.update({
        snapshot: snapshotFor(connection, stored, here, serverUrl),
        since,
        events,
      });
    }
  }

  /** Computers play while somebody is there to see it, and go on when somebody comes back. */
  #wakeBot(delay: number): void {
    clearTimeout(this.#botTimer);
    if (!this.#stored || !botToAct(this.#stored.room)) return;
    this.#botTimer = setTimeout(() => {
      this.#playBot().catch((error: unknown) => {
        this.#hooks.failed(error);
        if (this.presence.connections.size > 0) this.#wakeBot(BOT_RETRY);
      });
    }, delay).unref();
  }

  /** The move is chosen outside the queue, so that the room goes on answering requests. */
  async #playBot(): Promise<void> {
    const seen = this.#stored?.room;
    const table = seen && viewOf(seen);
    const bot = seen && botToAct(seen);
    if (!table || !bot) return;
    const { computer, dice } = this.#hooks;
    const move = await computer.move(bot, table, dice);
    if (this.presence.connections.size === 0) return;
    // If the room has changed in the meantime, that change has scheduled a move of its own.
    await this.#enqueue(() =>
      this.#commit((room) => (room === seen ? play(room, move, dice) : room)),
    );
  }
}

/** Protocol 1 knows no house rules, so its page must reload before it is shown such a game. */
function isTooOld({ protocol }: Connection, { progress }: Room): boolean {
  return protocol === FIRST_PROTOCOL && progress?.record.rules !== undefined;
}
