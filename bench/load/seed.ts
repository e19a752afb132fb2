import { randomBytes } from 'node:crypto';
import { nearest } from '../../src/bots/index.ts';
import { botMove, deal, Match } from '../../src/match/index.ts';
import { secureRandom } from '../../src/random/index.ts';
import type { GameRecord } from '../../src/record/index.ts';
import { RoomStore } from '../../src/server/live/room-store.ts';
import { replayed } from '../../src/server/logic/progress.ts';
import { freshKey, memberOf, type Room } from '../../src/server/logic/room.ts';
import { newRoom } from '../../src/server/logic/seat-changes.ts';
import { openStorage, type StorageOptions } from '../../src/server/storage/open.ts';

export interface Invite {
  readonly room: string;
  /** One for each player. */
  readonly tokens: readonly string[];
}

const RABBITS = ['red', 'blue'] as const;

export function newInvites(count: number): Invite[] {
  const hex = (bytes: number): string => randomBytes(bytes).toString('hex');
  return Array.from({ length: count }, () => ({ room: hex(12), tokens: [hex(16), hex(16)] }));
}

/** Stores games at every stage, since a short run would otherwise see only their small beginnings. */
export async function seedRooms(where: StorageOptions, invites: readonly Invite[]): Promise<void> {
  const { store } = await openStorage(where, console.error);
  const rooms = new RoomStore(store);
  const seed = async (invite: Invite, index: number): Promise<void> => {
    const room = roomOf(invite);
    await rooms.insert(invite.room, String(index).padStart(10, '0'), newRoom(room.host, []), index);
    const lobby = await rooms.load(invite.room);
    if (lobby) await rooms.update(lobby, room);
  };
  await Promise.all(invites.map(seed));
  await store.close();
}

function roomOf({ room: id, tokens }: Invite): Room {
  const seats = RABBITS.map((rabbit, i) => ({
    rabbit,
    owner: memberOf(tokens[i], id),
    key: freshKey(),
  }));
  return { host: seats[0].owner, seats, removed: [], game: 1, progress: replayed(gameUnderWay()) };
}

function gameUnderWay(): GameRecord {
  const players = RABBITS.map((rabbit) => ({ rabbit }));
  const match = new Match(deal(players, secureRandom), secureRandom);
  while (match.view.phase !== 'over') match.play(botMove(nearest, match.view, secureRandom));
  const { actions } = match.record;
  return { ...match.record, actions: actions.slice(0, secureRandom.below(actions.length)) };
}
