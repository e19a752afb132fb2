import { sumOf } from './dice.ts';
import { CARROTS } from './pieces.ts';
import type { Rules, View } from './state.ts';

export const MAX_STONES = 20;

export const GAMES = {
  short: { carrots: 5 },
  whole: { carrots: CARROTS },
  together: { carrots: 10, stones: 10 },
} as const satisfies Record<string, Rules>;

export type GameKind = keyof typeof GAMES;
export const GAME_KINDS = Object.keys(GAMES) as GameKind[];

export function rulesOf({ rules }: { readonly rules?: Rules }): Rules {
  return rules ?? GAMES.whole;
}

/** `undefined` for the rulebook's game, which is written and sent without any rules. */
export function houseRules(rules: Rules = GAMES.whole): Rules | undefined {
  return rules.carrots === CARROTS && rules.stones === undefined ? undefined : rules;
}

export function isTogether(table: { readonly rules?: Rules }): boolean {
  return table.rules?.stones !== undefined;
}

/** The carrots that are still to be won. */
export function pileOf(table: Pick<View, 'rules' | 'carrots'>): number {
  return rulesOf(table).carrots - sumOf(table.carrots);
}

/** Whether a hop that ends on this card brings the gardener a stone nearer. */
export function movesGardener(
  table: Pick<View, 'rules' | 'flipped' | 'positions'>,
  card: number,
): boolean {
  return isTogether(table) && table.flipped.includes(card) && !table.positions.includes(card);
}

/** The rules by which the next carrot is the last. */
export function endingEarly(table: View): Rules {
  return { ...table.rules, carrots: sumOf(table.carrots) + 1 };
}

/** Undoes `endingEarly`: the `planned` rules if they make the game longer, else `undefined`. */
export function playingOn(table: View, planned: Rules): Rules | undefined {
  const { carrots, stones } = rulesOf(table);
  return stones === planned.stones && carrots < planned.carrots ? planned : undefined;
}
