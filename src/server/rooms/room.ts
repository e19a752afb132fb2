import { createHash } from 'node:crypto';
import type { RoomBot } from '../../protocol/index.ts';
import type { GameRecord } from '../../record/index.ts';
import { view, type GameKind, type Rabbit, type View } from '../../rules/index.ts';
import { stateOf } from './progress.ts';

/** A device within one room: the hash of its token. It is never sent to anybody. */
export type Member = string;

export function memberOf(token: string, roomId: string): Member {
  return createHash('sha256').update(`${roomId}:${token}`).digest('base64url');
}

export interface Seat {
  readonly rabbit: Rabbit;
  readonly name?: string;
  readonly owner?: Member;
  /** Who plays it now: with an owner, as a stand-in; without one, as a computer rabbit. */
  readonly bot?: RoomBot;
  /** Who waits for the host to give them this rabbit. */
  readonly asker?: Member;
}

/** Stored as JSON, so a change of shape needs a migration, or a key that may be missing. */
export interface Room {
  /** While they are away, another player acts as host. */
  readonly host: Member;
  /** In turn order. */
  readonly seats: readonly Seat[];
  readonly removed: readonly Member[];
  /** 0 in the lobby. */
  readonly game: number;
  readonly record: GameRecord | null;
  /** Which game is dealt next; the whole one unless given. */
  readonly kind?: GameKind;
}

export interface StoredRoom {
  readonly id: string;
  readonly code: string;
  readonly version: number;
  /** The store's own note: how many actions it need not write again. */
  readonly filed: number;
  readonly room: Room;
}

export const DEFAULT_BOT: RoomBot = 'easy';

export function newRoom(host: Member, name?: string, kind?: GameKind): Room {
  const seats = [{ rabbit: 'red', name: name || undefined, owner: host } as const];
  return { host, seats, removed: [], game: 0, record: null, kind };
}

export function isSeated({ seats }: Room, member: Member): boolean {
  return seats.some(({ owner }) => owner === member);
}

/** Its maker has been alone in it, and has not played. */
export function isUnjoined({ game, host, seats }: Room): boolean {
  return game === 0 && seats.every(({ owner }) => !owner || owner === host);
}

/** What lies open on the table; `null` in the lobby. */
export function tableOf({ record }: Room): View | null {
  return record && view(stateOf(record));
}

/** Whose turn it is, while a game is on. */
export function seatToAct(room: Room): Seat | undefined {
  const turn = tableOf(room)?.turn ?? null;
  return turn === null ? undefined : room.seats[turn];
}

/** Who asks for a change, and who else is there. */
export interface Sender {
  readonly member: Member;
  readonly isHost: boolean;
  isPresent(member: Member): boolean;
}
