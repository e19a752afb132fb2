import type { RaceView, View } from '../rules/index.ts';
import { ALL_CARDS, type CardSet } from './layout.ts';

/** Each player's chance of winning, a tie being split. Against the gardener all have the same. */
export type Chances = readonly number[];

/** The winning chances wherever a move can end. The analyser compares dice and directions by these. */
export interface Evaluator {
  /** Before the opening flip, for which all cards are alike. */
  opening(view: View): Chances;
  /** Once the player to act has landed on a card. */
  landed(view: RaceView, card: number): Chances;
  /** Once the player to act has declined the extra roll. */
  stayed(view: RaceView): Chances;
}

/** The yellow cards other than the goal. Any of them may be the next goal. */
export function laterGoals({ flipped, goal }: Pick<RaceView, 'flipped' | 'goal'>): CardSet {
  let set = ALL_CARDS ^ (1 << goal);
  for (const card of flipped) set ^= 1 << card;
  return set;
}

/** Adds `weight` times `chances` to `total`. */
export function addTo(total: number[], chances: Chances, weight: number): void {
  for (let player = 0; player < total.length; player++) total[player] += weight * chances[player];
}

/** Whichever of the two is better for `player`. */
export function better(player: number, a: Chances, b: Chances): Chances {
  return a[player] >= b[player] ? a : b;
}
