export const RABBITS = ['red', 'blue', 'white', 'purple'] as const;
export type Rabbit = (typeof RABBITS)[number];

export const MOTIFS = [
  'snail',
  'ladybird',
  'butterfly',
  'bee',
  'frog',
  'hedgehog',
  'bird',
  'mouse',
  'caterpillar',
  'mushroom',
  'sunflower',
  'tulip',
  'clover',
  'apple',
  'strawberry',
  'pear',
] as const;
export type Motif = (typeof MOTIFS)[number];

export const CARDS = 16;
export const CARROTS = 15;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = RABBITS.length;

/** The top is the yellow side, the bottom the orange one. */
export interface Card {
  readonly top: Motif;
  readonly bottom: Motif;
}

/** Cards in which each motif of `loop` has the next one on its bottom, and the last has the first. */
export function loopOfCards(loop: readonly Motif[]): Card[] {
  return loop.map((top, i) => ({ top, bottom: loop[(i + 1) % loop.length] }));
}

/** How many cards are visited by going from bottom to twin, starting at card 0, before one repeats. */
export function loopLength(cards: readonly Card[]): number {
  const seen = new Set<Card>();
  let card: Card | undefined = cards[0];
  while (card && !seen.has(card)) {
    seen.add(card);
    const { bottom }: Card = card;
    card = cards.find(({ top }) => top === bottom);
  }
  return seen.size;
}
