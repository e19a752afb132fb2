import {
  distance,
  isRacing,
  OUTCOMES,
  sumOf,
  type Choice,
  type Step,
  type View,
} from '../rules/index.ts';

/** How the dice and cards treated one player, in things that can be counted at the table. */
export interface Fortune {
  readonly dice: 'kind' | 'usual' | 'unkind';
  /** The rolls that were just the number to reach the carrot. */
  readonly hits: number;
  /** How many fair dice give on average, from the same cards and with the same dice picked. */
  readonly expectedHits: number;
  readonly luckyCarrots: number;
}

/** The chance that the dice picked add up to one of `sums`. */
export function chanceOfHop(choice: Choice, sums: readonly number[]): number {
  if (choice !== 'one-die' && choice !== 'two-dice') return 0;
  return OUTCOMES[choice].filter(({ sum }) => sums.includes(sum)).length / OUTCOMES[choice].length;
}

export function fortuneOf(played: readonly Step[], player: number): Fortune {
  const rolls = played
    .map(({ state }): View => state.table)
    .filter(isRacing)
    .filter(({ phase, turn }) => phase === 'hop' && turn === player)
    .map(({ dice, positions, goal }) => {
      const gap = distance(positions[player], goal);
      const chance = chanceOfHop(dice.length === 1 ? 'one-die' : 'two-dice', [gap]);
      return { hit: sumOf(dice) === gap, chance };
    });
  const hits = rolls.filter(({ hit }) => hit).length;
  const expectedHits = sumOf(rolls.map(({ chance }) => chance));
  // Within a standard deviation is usual, and so is less than one roll more or fewer.
  const usual = Math.max(1, Math.sqrt(sumOf(rolls.map(({ chance }) => chance * (1 - chance)))));
  const surplus = hits - expectedHits;
  return {
    dice: Math.abs(surplus) < usual ? 'usual' : surplus > 0 ? 'kind' : 'unkind',
    hits,
    expectedHits,
    luckyCarrots: played
      .flatMap(({ events }) => events)
      .filter((event) => event.type === 'luckyCarrot' && event.player === player).length,
  };
}
