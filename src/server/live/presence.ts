import type { Cheered, RefusalCode, Update } from '../../protocol/index.ts';
import { LIMITS } from '../common/limits.ts';
import { allSeats, type WhoIsHere, type Room } from '../logic/room.ts';
import { isTakenUp, type Member } from '../logic/seat.ts';

/** One connection to a room. A member has several with several tabs, or just after a sleep. */
export interface Connection {
  readonly member: Member;
  readonly protocol: number;
  update(update: Omit<Update, 'serial'>): void;
  cheer(cheered: Cheered): void;
  close(code: RefusalCode): void;
}

/** Long enough for a reload, in milliseconds. */
export const HOST_GRACE = 10_000;
export const DESERTED = LIMITS.desertedMinutes * 60_000;

/** Who is in a room now, on this process or another, and so who acts as its host. */
export class Presence {
  readonly connections = new Set<Connection>();
  /** When a player was last known to be here. */
  playerSeenAt: number | undefined;
  /** By process. */
  readonly #elsewhere = new Map<string, readonly Member[]>();
  readonly #onHostGone: () => void;
  #hostTimer: NodeJS.Timeout | undefined;
  #hostIsGone = false;

  constructor(onHostGone: () => void) {
    this.#onHostGone = onHostGone;
  }

  /** The members on this process. */
  get members(): Member[] {
    return [...new Set([...this.connections].map(({ member }) => member))];
  }

  /** On this process, the oldest first. */
  connectionsOf(member: Member): Connection[] {
    return [...this.connections].filter((connection) => connection.member === member);
  }

  readonly isPresent = (member: Member): boolean => {
    for (const connection of this.connections) if (connection.member === member) return true;
    for (const members of this.#elsewhere.values()) if (members.includes(member)) return true;
    return false;
  };

  /** Notes who is on another process, and returns whether that has changed. */
  setElsewhere(process: string, members: readonly Member[]): boolean {
    const changed = String(this.#elsewhere.get(process) ?? []) !== String(members);
    if (members.length === 0) this.#elsewhere.delete(process);
    else this.#elsewhere.set(process, members);
    return changed;
  }

  /** This also notes when a player was last seen, so call it before anybody leaves. */
  whoIsHere(room: Room): WhoIsHere {
    const { isPresent } = this;
    // Somebody who has taken a rabbit up must not keep the others from taking up theirs.
    if (room.seats.some((seat) => seat.owner && isPresent(seat.owner) && !isTakenUp(seat)))
      this.playerSeenAt = Date.now();
    const absence = Date.now() - (this.playerSeenAt ?? Date.now());
    return {
      host: this.#actingHost(room),
      present: [...this.members, ...[...this.#elsewhere.values()].flat()],
      isDeserted: absence >= DESERTED,
      isPresent,
    };
  }

  /**
   * The host's role is lent, not lost: a parent who leaves the page to send the invitation has it
   * back on returning. Asking is what starts the wait for an absent host.
   */
  #actingHost(room: Room): Member {
    const { host } = room;
    if (this.isPresent(host)) {
      this.stopWaiting();
      return host;
    }
    this.#hostTimer ??= setTimeout(() => {
      this.#hostIsGone = true;
      this.#onHostGone();
    }, HOST_GRACE).unref();
    if (!this.#hostIsGone) return host;
    return allSeats(room).find(({ owner }) => owner && this.isPresent(owner))?.owner ?? host;
  }

  stopWaiting(): void {
    clearTimeout(this.#hostTimer);
    this.#hostTimer = undefined;
    this.#hostIsGone = false;
  }
}
