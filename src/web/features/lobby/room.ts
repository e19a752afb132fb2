import type { RoomSnapshot } from '../../../protocol/index.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { homeChildren } from '../../profile/children.ts';
import { accepted } from '../../session/online/online-game.ts';
import type { RoomLink } from '../../session/online/room-link.ts';
import { tableOf } from '../../session/online/table.ts';

export interface InRoom {
  readonly link: RoomLink;
  readonly snapshot: RoomSnapshot;
}

/** The name of the next child from home who has no rabbit in this room yet. */
export function nextName({ snapshot }: RoomLink): string {
  const own = snapshot ? tableOf(snapshot).filter(({ mine }) => mine) : [];
  const unnamed = own.filter(({ name }) => !name).length;
  const left = homeChildren().filter(
    (child) => !own.some(({ name }) => name === child.name.trim()),
  );
  return left.at(unnamed)?.name ?? '';
}

/** Without a wish the server picks, so two guests who join at once both get a rabbit. */
export function join(link: RoomLink, wish?: Rabbit, name = nextName(link)): Promise<boolean> {
  return accepted(link.take(wish, name.trim() || undefined));
}
