import { PIPS } from './dice.ts';
import { CARDS } from './pieces.ts';

export const DIRECTIONS = ['clockwise', 'anticlockwise'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function landing(from: number, steps: number, direction: Direction): number {
  return (direction === 'clockwise' ? from + steps : from + CARDS - steps) % CARDS;
}

/** Hops from one card to another, the shorter way round. */
export function distance(from: number, to: number): number {
  const gap = Math.abs(from - to);
  return Math.min(gap, CARDS - gap);
}

/** The shorter way round; clockwise when both are as long. */
export function shorterWay(from: number, to: number): Direction {
  return (to - from + CARDS) % CARDS <= CARDS / 2 ? 'clockwise' : 'anticlockwise';
}

/** The cards that a hop touches, the landing card last. */
export function trail(from: number, steps: number, direction: Direction): number[] {
  return Array.from({ length: steps }, (_, i) => landing(from, i + 1, direction));
}

/** The simple rule for picking dice: two if one cannot reach the goal. The level First hops follows it. */
export function simpleDice(from: number, goal: number): 'one-die' | 'two-dice' {
  return distance(from, goal) > PIPS.length ? 'two-dice' : 'one-die';
}
