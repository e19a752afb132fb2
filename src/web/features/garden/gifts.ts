import type { Art } from '../../../art/art.ts';
import * as art from '../../../art/gifts.generated.ts';
import type { Child, Gift } from '../../profile/child.ts';
import type { REPLIES } from '../../ui/scenery/pokes.ts';

type Kind = keyof typeof art;
type Reply = keyof typeof REPLIES;

/** Plants, visitors and things for the burrow, each with the reply that it gives to a poke. */
const FAMILIES: readonly Partial<Record<Kind, Reply>>[] = [
  {
    rose: 'tulip',
    daisy: 'clover',
    hyacinth: 'sunflower',
    hibiscus: 'strawberry',
    blossom: 'sun',
    lily: 'cloud',
    cactus: 'mushroom',
    tree: 'tree',
    fir: 'hedge',
    seedling: 'sprout',
  },
  {
    duck: 'frog',
    tortoise: 'snail',
    squirrel: 'mouse',
    cat: 'rabbit',
    dog: 'hedgehog',
    swan: 'butterfly',
    peacock: 'sunflower',
    sheep: 'gardener',
    cockerel: 'bird',
    deer: 'caterpillar',
  },
  {
    teddy: 'rabbit',
    balloon: 'cloud',
    kite: 'ladybird',
    drum: 'house',
    ball: 'apple',
    sofa: 'mushroom',
    bed: 'gardener',
    teapot: 'pear',
    tent: 'fence',
    bell: 'sun',
  },
];

const REPLY_OF = new Map(FAMILIES.flatMap((family) => Object.entries(family)));

export const KINDS = [...REPLY_OF.keys()];

/** A kind that a later version has added is drawn as a daisy. */
export function lookOf(kind: string): { readonly art: Art; readonly reply: Reply } {
  const known = REPLY_OF.has(kind) ? kind : 'daisy';
  return { art: art[known as Kind], reply: REPLY_OF.get(known) as Reply };
}

/** One of each family, among those that the child has fewest of. A reload offers the same three. */
export function offered({ games }: Child, gameId: string): string[] {
  const owned = (kind: string): number =>
    games.filter(({ id, gift }) => id !== gameId && gift?.kind === kind).length;
  const draw = [...gameId].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return FAMILIES.map((family, i) => {
    const kinds = Object.keys(family);
    const fewest = Math.min(...kinds.map(owned));
    const rare = kinds.filter((kind) => owned(kind) === fewest);
    return rare[Math.floor(draw / 10 ** i) % rare.length];
  });
}

export type Spot = Pick<Gift, 'x' | 'y'>;

const BURROW: Spot = { x: 50, y: 0 };
const SPOTS: readonly Spot[] = Array.from({ length: 77 }, (_, i) => ({
  x: 5 + (i % 11) * 9,
  y: 100 - Math.floor(i / 11) * 16,
}));

/** Where there is most room, though not in a corner while the middle is free. */
export function freeSpot(taken: readonly Spot[]): Spot {
  // Most gardens are wider than they are deep.
  const gap = (a: Spot, b: Spot): number =>
    Math.max(Math.abs(a.x - b.x), 0.6 * Math.abs(a.y - b.y));
  const room = (spot: Spot): number =>
    Math.min(gap(spot, BURROW) - 14, ...taken.map((other) => gap(spot, other)), 27) -
    gap(spot, { x: 50, y: 60 }) / 10;
  return SPOTS.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}
