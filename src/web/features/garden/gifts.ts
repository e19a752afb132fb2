// Which gifts a child has, and which three are offered next.
import { FAMILIES, FULLY_GROWN, isPlant, knownKind, type Kind } from '../../../art/gifts/index.ts';
import type { Child } from '../../profile/child.ts';

/** A place in hundredths of the garden's width and depth, as it is stored. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface OwnedGift extends Spot {
  /** The id of the game that brought it. */
  readonly id: string;
  readonly kind: Kind;
  readonly growth: number;
}

/** A plant that was stored without a growth is in bloom. */
export function giftsOf({ games }: Pick<Child, 'games'>): OwnedGift[] {
  return games.flatMap(({ id, gift }) => {
    if (!gift) return [];
    const kind = knownKind(gift.kind);
    const growth = (isPlant(kind) ? gift.growth : undefined) ?? FULLY_GROWN;
    return [{ id, kind, x: gift.x, y: gift.y, growth }];
  });
}

/**
 * Three gifts of different families, among those that the child has fewest of. A reload offers the
 * same three. One is something to wear until the child has such a thing, and none of those comes twice.
 */
export function offered({ games }: Pick<Child, 'games'>, gameId: string): Kind[] {
  const owned = (kind: Kind): number =>
    games.filter(({ id, gift }) => id !== gameId && gift?.kind === kind).length;
  const draw = [...gameId].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 99_991, 0);
  const candidates = Object.values(FAMILIES).map((kinds: readonly Kind[], i) => {
    const fewest = Math.min(...kinds.map(owned));
    const rare = kinds.filter((kind) => owned(kind) === fewest);
    return rare[Math.floor(draw / 10 ** i) % rare.length];
  });
  const [hat, ...others] = candidates;
  if (owned(hat) > 0) return others;
  const mayGo = FAMILIES.wear.some(owned) ? candidates : others;
  const most = Math.max(...mayGo.map(owned));
  const commonest = mayGo.filter((kind) => owned(kind) === most);
  return candidates.filter((kind) => kind !== commonest[draw % commonest.length]);
}
