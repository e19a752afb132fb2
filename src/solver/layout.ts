import { CARDS, CARROTS } from '../rules/index.ts';

/*
 * Where each value lies in the table. A race lasts from one goal to its carrot, and the table holds
 * only the positions between two races, when a carrot is taken and the next goal is not yet known.
 * Cards are numbered clockwise from the one just turned, where the last player to hop stands.
 * Such a position consists of the set of yellow cards, the next player's card, and that player's
 * "need": how many more carrots they need to win. A layer is all positions with equally many yellow cards.
 */

/** With this many carrots, one of two players has won. */
export const MAJORITY = (CARROTS + 1) / 2;
/** The cards on which a rabbit can stand, seen from a goal: 1 to 15. */
export const PLACES = CARDS - 1;
/** The most yellow cards that are left once a carrot is taken. */
export const LAYERS = CARROTS - 1;

/** A set of cards, one bit each. */
export type CardSet = number;
export const ALL_CARDS: CardSet = 2 ** CARDS - 1;

export function has(set: CardSet, card: number): boolean {
  return ((set >> card) & 1) === 1;
}

export function sizeOf(set: CardSet): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/** The card's number when `origin` is card 0. */
export function cardFrom(origin: number, card: number): number {
  return (card - origin + CARDS) % CARDS;
}

/** The same cards, numbered so that `origin` is card 0. */
export function setFrom(origin: number, set: CardSet): CardSet {
  return ((set >> origin) | (set << (CARDS - origin))) & ALL_CARDS;
}

/** The mirror image, through card 0, of a set that does not hold card 0. */
export function mirrored(set: CardSet): CardSet {
  let image = 0;
  for (let card = 1; card < CARDS; card++) image |= ((set >> card) & 1) << (CARDS - card);
  return image;
}

/** With `left` carrots to play for, a player who needs fewer than this has won already. */
export function leastNeeded(left: number): number {
  return Math.max(1, left + 1 - MAJORITY);
}

/** A player who needs more than this has lost already. */
export function mostNeeded(left: number): number {
  return Math.min(left, MAJORITY);
}

/** How many needs are stored for each set of `left` yellow cards. */
export function needsIn(left: number): number {
  return mostNeeded(left) - leastNeeded(left) + 1;
}

export interface Layout {
  /** By number of yellow cards, the sets that are stored: one of each mirror pair. */
  readonly layers: readonly (readonly CardSet[])[];
  /** Where a set's values begin, need by need and card by card; -1 if its mirror image is stored. */
  readonly offsets: Int32Array;
  readonly size: number;
}

let known: Layout | undefined;

export function layout(): Layout {
  if (known) return known;
  const layers = Array.from({ length: LAYERS + 1 }, (): CardSet[] => []);
  for (let set = 0; set < ALL_CARDS; set += 2) {
    if (set <= mirrored(set)) layers.at(sizeOf(set))?.push(set);
  }
  const offsets = new Int32Array(ALL_CARDS).fill(-1);
  let size = 0;
  layers.forEach((sets, left) => {
    for (const set of sets) {
      offsets[set] = size;
      size += needsIn(left) * PLACES;
    }
  });
  return (known = { layers, offsets, size });
}

/** The next player's winning chance in every position between two races, in units of `1 / scale`. */
export interface Table {
  readonly values: Uint16Array | Int32Array;
  readonly scale: number;
  /** A quicker way to `values`, in which only the layer with `left` yellow cards is sure to be filled. */
  readonly valuesFor?: (left: number) => Uint16Array;
}

/** Writes the next player's chance on each card, 1 to 15, into `row`. */
export function readRow(table: Table, yellow: CardSet, need: number, row: Float64Array): void {
  const left = sizeOf(yellow);
  if (need < leastNeeded(left) || need > mostNeeded(left)) {
    row.fill(need < leastNeeded(left) ? 1 : 0);
    return;
  }
  const { offsets } = layout();
  const values = table.valuesFor?.(left) ?? table.values;
  const stored = offsets[yellow] !== -1;
  const start = offsets[stored ? yellow : mirrored(yellow)] + (need - leastNeeded(left)) * PLACES;
  for (let card = 1; card < CARDS; card++) {
    row[card] = values[start + (stored ? card : CARDS - card) - 1] / table.scale;
  }
}
