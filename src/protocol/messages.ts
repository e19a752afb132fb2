import type { GameRecord } from '../record/index.ts';
import type { GameEvent, GameKind, Rabbit, View } from '../rules/index.ts';
import type { Refusal } from './refusals.ts';

export const PROTOCOL_VERSION = 3;
/** Knows no house rules, and is served in whole games. */
export const FIRST_PROTOCOL = 1;
/** Earlier protocols get no keys of a snapshot that are marked (3), and keep their own refusals. */
export const SEAT_KEYS_SINCE = 3;

/** All that players can say to each other. */
export const CHEERS = ['👏', '🎉', '❤️', '😮', '🥕', '👋'] as const;
export type Cheer = (typeof CHEERS)[number];

export const ROOM_BOTS = ['easy', 'nearest', 'perfect', 'random'] as const;
export type RoomBot = (typeof ROOM_BOTS)[number];

export interface SeatSnapshot {
  readonly rabbit: Rabbit;
  readonly name?: string;
  /** Set for a computer rabbit, which belongs to no device. */
  readonly bot?: RoomBot;
  /** Always true for a computer rabbit. */
  readonly connected: boolean;
  readonly mine: boolean;
  readonly host: boolean;
  /** The computer plays for this rabbit's owner until they take it back. */
  readonly standIn: boolean;
  /** Whether this device or another waits for the host to give it this rabbit. */
  readonly askedBy: 'me' | 'other' | null;
  /** (3) The secret of its player's own link, for that player and the true host. */
  readonly key?: string;
  /** (3) This device may take it: it has had it before, or no player has been here for a while. */
  readonly claim?: 'here' | 'take-up';
  /** (3) For the true host: the device that has it, if that is another. */
  readonly device?: string;
}

/** A room as one device may see it. */
export interface RoomSnapshot {
  readonly id: string;
  readonly code: string;
  /** Where others reach the server, if it knows: its public address, or its home network's. */
  readonly serverUrl: string | null;
  readonly status: 'lobby' | 'playing' | 'over';
  /** 0 in the lobby, then 1, 2 and so on. */
  readonly game: number;
  /** How many actions this game has had. */
  readonly step: number;
  readonly isHost: boolean;
  /** Which game is dealt next, unless it is the whole one. The rules of the one in play are in the view. */
  readonly kind?: GameKind;
  /** The rabbits in play, in turn order: the view's player indexes point into this list. */
  readonly seats: readonly SeatSnapshot[];
  /** `null` in the lobby. */
  readonly view: View | null;
  /** `null` until the game is over, as it holds the cards' bottoms. */
  readonly record: GameRecord | null;
  /** (3) Who plays in the next game, if that is not `seats`. */
  readonly table?: readonly SeatSnapshot[];
  /** (3) The end of the game before, until this device has left its result. */
  readonly previous?: Pick<RoomSnapshot, 'game' | 'seats'> & { readonly view: View };
  /** (3) For the true host: the devices that are here without a rabbit, or shut out. */
  readonly visitors?: readonly { readonly device: string; readonly shutOut: boolean }[];
}

export interface Update {
  /** Counts the updates of one connection, so that a late or repeated one is known. */
  readonly serial: number;
  readonly snapshot: RoomSnapshot;
  /** `events` lead from this step of the game to the snapshot's. */
  readonly since: number;
  readonly events: readonly GameEvent[];
}

export interface Cheered {
  readonly rabbit: Rabbit;
  readonly cheer: Cheer;
}

/** What the server sends unasked. */
export interface ServerEvents {
  update(update: Update): void;
  cheer(cheered: Cheered): void;
  /** The room is gone, or this device was removed from it. */
  closed(reason: Refusal): void;
}
