import { sumOf } from '../rules/index.ts';
import type { DiceTallies, Tally } from './tally.ts';

export interface Fairness {
  /** False only if `pValue` is 0.01 or less. */
  readonly fair: boolean;
  /** Fair dice look this odd in at most this share of games. */
  readonly pValue: number;
}

const FALSE_ALARMS = 0.01;

/**
 * Weighs the pips and the sums, of each player and of the whole table. With fair dice each likelihood
 * ratio averages 1 after any number of rolls, and so does their mean, which therefore reaches 100 in
 * at most one game in a hundred. A chi-squared test would not hold for few rolls, nor allow for the
 * rolls themselves deciding when a game ends.
 */
export function fairnessOf(players: readonly DiceTallies[]): Fairness {
  const ratios = (['pips', 'sums'] as const).flatMap((kind) => {
    const each = players.map((dice) => dice[kind]);
    return [...each, pooled(each)].map(likelihoodRatio);
  });
  const pValue = Math.min(1, ratios.length / sumOf(ratios));
  return { fair: pValue > FALSE_ALARMS, pValue };
}

function pooled(each: readonly (readonly Tally[])[]): Tally[] {
  return each[0].map(({ value }, i) => ({
    value,
    count: sumOf(each.map((tallies) => tallies[i].count)),
    expected: sumOf(each.map((tallies) => tallies[i].expected)),
  }));
}

/** How much likelier the rolls are with dice loaded in an unknown way (a Dirichlet mixture) than with fair ones. */
function likelihoodRatio(tallies: readonly Tally[]): number {
  const rolls = sumOf(tallies.map(({ count }) => count));
  const weight = tallies.length;
  let log = 0;
  let seen = 0;
  for (const { count, expected } of tallies) {
    const fair = expected / rolls;
    for (let same = 0; same < count; same++, seen++)
      log += Math.log((same + weight * fair) / (seen + weight) / fair);
  }
  return Math.exp(log);
}
