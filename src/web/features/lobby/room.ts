import type { RoomSnapshot } from '../../../protocol/index.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { seatInRoom } from '../../profile/seating.ts';
import { accepted } from '../../session/online/online-game.ts';
import type { RoomLink } from '../../session/online/room-link.ts';
import { freeRabbits, tableOf } from '../../session/online/table.ts';
import { nextForRoom, type Table } from '../../session/who-plays.ts';

export interface InRoom {
  readonly link: RoomLink;
  readonly snapshot: RoomSnapshot;
}

const ownRabbits = ({ snapshot }: RoomLink): Rabbit[] =>
  snapshot ? tableOf(snapshot).flatMap(({ mine, rabbit }) => (mine ? [rabbit] : [])) : [];

/** The name of the next child from home who has no rabbit in this room yet. */
export const nextName = (link: RoomLink): string =>
  nextForRoom(link.id, ownRabbits(link))?.name ?? '';

/** Without a wish the server picks, so two guests who join at once both get a rabbit. */
export function join(link: RoomLink, wish?: Rabbit, name = nextName(link)): Promise<boolean> {
  const own = ownRabbits(link);
  const expected = wish ?? (link.snapshot ? freeRabbits(link.snapshot).at(0) : undefined);
  if (expected && !own.includes(expected))
    seatInRoom(link.id, expected, nextForRoom(link.id, own)?.id);
  return accepted(link.take(wish, name.trim() || undefined));
}

/** The seats of the next game, as `session/who-plays.ts` takes them. */
export const seatsHere = ({ link, snapshot }: InRoom): Table => ({
  room: link.id,
  seats: tableOf(snapshot),
});
