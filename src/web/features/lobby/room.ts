import {
  freeRabbits,
  nextSeats,
  type Profile,
  type Request,
  type RoomSnapshot,
} from '../../../protocol/index.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { notify } from '../../platform/notices.ts';
import { seatInRoom } from '../../profile/seating.ts';
import { accepted } from '../../session/online/online-game.ts';
import type { RoomLink } from '../../session/online/room-link.ts';
import type { Table } from '../../session/who-plays.ts';

export interface InRoom {
  readonly link: RoomLink;
  readonly snapshot: RoomSnapshot;
}

/** For a button. If the server refuses, the player is told why. */
export const send = (link: RoomLink, request: Request): void => void accepted(link.send(request));

/** Seats a player of this device on a free rabbit. If another guest is quicker, it tries the next. */
export async function join(
  link: RoomLink,
  id: string,
  profile: Profile,
  wish?: Rabbit,
): Promise<boolean> {
  const free = wish ? [wish] : link.snapshot ? freeRabbits(link.snapshot) : [];
  for (const rabbit of free) {
    // This comes first, because the update with the new seat arrives before the reply.
    seatInRoom(link.id, rabbit, id);
    const reply = await link.send({ type: 'take', rabbit, ...profile });
    if (reply.ok) return true;
    if (reply.code !== 'rabbit-taken') {
      notify(`refusal-${reply.code}`);
      return false;
    }
    seatInRoom(link.id, rabbit, undefined);
  }
  notify('refusal-rabbit-taken');
  return false;
}

/** The seats of the next game, as `session/who-plays.ts` takes them. */
export const seatsHere = ({ link, snapshot }: InRoom): Table => ({
  room: link.id,
  seats: nextSeats(snapshot).map(({ rabbit, name, mine }) => ({ rabbit, name, mine })),
});
