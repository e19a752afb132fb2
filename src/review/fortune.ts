import {
  distance,
  isRacing,
  OUTCOMES,
  sumOf,
  type Choice,
  type Step,
  type View,
} from '../rules/index.ts';
import { VISIBLE } from './rounding.ts';

/** How the dice and cards treated one player, in things that can be counted at the table. */
export interface Fortune {
  /** `usual` also if the rolls point one way and all of this player's luck the other. */
  readonly dice: 'kind' | 'usual' | 'unkind';
  /** Whether that is so: the others' dice and the cards outweighed this player's own rolls. */
  readonly outweighed: boolean;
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

/** `luck` is what all dice and cards did to this player's winning chance. */
export function fortuneOf(played: readonly Step[], player: number, luck: number): Fortune {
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
  // A difference counts as usual if it is under one standard deviation, or under one roll.
  const usual = Math.max(1, Math.sqrt(sumOf(rolls.map(({ chance }) => chance * (1 - chance)))));
  const surplus = hits - expectedHits;
  const isUnusual = Math.abs(surplus) >= usual;
  const agrees = Math.sign(surplus) * luck > VISIBLE;
  return {
    dice: !isUnusual || !agrees ? 'usual' : surplus > 0 ? 'kind' : 'unkind',
    outweighed: isUnusual && !agrees,
    hits,
    expectedHits,
    luckyCarrots: played
      .flatMap(({ events }) => events)
      .filter((event) => event.type === 'luckyCarrot' && event.player === player).length,
  };
}
