import { createHash } from 'node:crypto';
import type { RoomBot } from '../../protocol/index.ts';
import { RABBITS, view, type GameKind, type View } from '../../rules/index.ts';
import { Refused } from '../common/refused.ts';
import type { Progress } from './progress.ts';
import { seatOf, type Member, type Seat } from './seat.ts';

export function memberOf(token: string, roomId: string): Member {
  return createHash('sha256').update(`${roomId}:${token}`).digest('base64url');
}

/** It is stored as JSON, so a new key must be optional, and any other change needs a migration. */
export interface Room {
  /** While they are away, another player acts as host. */
  readonly host: Member;
  /** In turn order. */
  readonly seats: readonly Seat[];
  /** Those who join in the next game. */
  readonly coming?: readonly Seat[];
  /** The end of the game before. A seat keeps its owner until that device has left the result. */
  readonly previous?: {
    readonly game: number;
    readonly seats: readonly Seat[];
    readonly view: View;
  };
  readonly removed: readonly Member[];
  /** 0 in the lobby. */
  readonly game: number;
  /** The game in play or just ended; `null` in the lobby. */
  readonly progress: Progress | null;
  /** Which game is dealt next; the whole one unless given. */
  readonly kind?: GameKind;
}

export const DEFAULT_BOT: RoomBot = 'easy';

export function newRoom(host: Member, name?: string, kind?: GameKind): Room {
  const seats = [{ rabbit: 'red', name: name || undefined, owner: host } as const];
  return { host, seats, removed: [], game: 0, progress: null, kind };
}

export function isSeated({ seats }: Room, member: Member): boolean {
  return seats.some(({ owner }) => owner === member);
}

export const allSeats = ({ seats, coming = [] }: Room): Seat[] => [...seats, ...coming];

/** Who plays in the next game. */
export function nextSeats({ seats, coming }: Room): Seat[] {
  const staying = seats.filter(({ leaving }) => !leaving);
  return RABBITS.flatMap((rabbit) => seatOf(coming, rabbit) ?? seatOf(staying, rabbit) ?? []);
}

/** The room with one of its seats, of this game or the next, changed. */
export function replaced(room: Room, old: Seat, seat: Seat): Room {
  const swap = (each: Seat): Seat => (each === old ? seat : each);
  return { ...room, seats: room.seats.map(swap), coming: room.coming?.map(swap) };
}

/** Its maker has been alone in it, and has not played. */
export function isUnjoined({ game, host, seats }: Room): boolean {
  return game === 0 && seats.every(({ owner }) => !owner || owner === host);
}

/** What lies open on the table; `null` in the lobby. */
export function viewOf({ progress }: Room): View | null {
  return progress && view(progress.state);
}

/** Whose turn it is, while a game is on. */
export function seatToAct(room: Room): Seat | undefined {
  const turn = viewOf(room)?.turn ?? null;
  return turn === null ? undefined : room.seats[turn];
}

/** Computers alone would finish a game in an instant, so they wait for a person to play. */
export function botToAct(room: Room): RoomBot | undefined {
  return room.seats.some(({ bot }) => !bot) ? seatToAct(room)?.bot : undefined;
}

/** Who is in a room now. */
export interface WhoIsHere {
  /** The host, or the player to whom that role is lent. */
  readonly host: Member;
  readonly present: readonly Member[];
  /** No player has been here for a while. */
  readonly isDeserted: boolean;
  isPresent(member: Member): boolean;
}

/** Who asks for a change. */
export interface Sender extends WhoIsHere {
  readonly member: Member;
  readonly protocol: number;
  readonly isHost: boolean;
}

export function requireHost({ isHost }: Sender): void {
  if (!isHost) throw new Refused('not-host');
}
