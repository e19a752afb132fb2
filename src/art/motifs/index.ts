import type { Motif } from '../../rules/index.ts';
import type { Art } from '../art.ts';
import type { Mood } from '../faces.ts';
import { drawing } from '../kit.ts';
import { bird, frog, hedgehog, mouse } from './animals.ts';
import { bee, butterfly, caterpillar, ladybird, snail } from './bugs.ts';
import { apple, clover, mushroom, pear, strawberry, sunflower, tulip } from './plants.ts';

// prettier-ignore
const DRAW: Record<Motif, (mood: Mood) => string> = {
  snail, ladybird, butterfly, bee, frog, hedgehog, bird, mouse,
  caterpillar, mushroom, sunflower, tulip, clover, apple, strawberry, pear,
};

const finished = new Map<string, Art>();

/** A card's picture. It is asleep on a turned card, and delighted when poked. */
export function motifArt(motif: Motif, mood: Mood = 'awake'): Art {
  const key = `${motif} ${mood}`;
  const art = finished.get(key) ?? drawing(DRAW[motif](mood));
  finished.set(key, art);
  return art;
}

export const MOTIF_ART = Object.fromEntries(
  Object.keys(DRAW).map((motif) => [motif, motifArt(motif as Motif)]),
) as Readonly<Record<Motif, Art>>;
