import { OUTCOMES, PIPS, type GameEvent } from '../rules/index.ts';

export interface Tally {
  /** The pips of a die, or the sum of two. */
  readonly value: number;
  readonly count: number;
  /** The count that fair dice give on average. */
  readonly expected: number;
}

export interface DiceTallies {
  readonly oneDieRolls: number;
  readonly twoDiceRolls: number;
  /** Every single die, rolled alone or in a pair: 1 to 3. */
  readonly pips: readonly Tally[];
  /** The rolls of two dice: 2 to 6. */
  readonly sums: readonly Tally[];
}

export function tallyDice(events: readonly GameEvent[], player: number): DiceTallies {
  const rolls = events.flatMap((event) =>
    event.type === 'rolled' && event.player === player ? [event.dice] : [],
  );
  const sums = rolls.filter((dice) => dice.length === 2).map(([a, b]) => a + b);
  return {
    oneDieRolls: rolls.length - sums.length,
    twoDiceRolls: sums.length,
    pips: tally(rolls.flat(), PIPS),
    sums: tally(
      sums,
      OUTCOMES['two-dice'].map(({ sum }) => sum),
    ),
  };
}

/** `fair` lists the equally likely outcomes. */
function tally(seen: readonly number[], fair: readonly number[]): Tally[] {
  const times = (value: number, among: readonly number[]): number =>
    among.filter((item) => item === value).length;
  return [...new Set(fair)].map((value) => ({
    value,
    count: times(value, seen),
    expected: (seen.length * times(value, fair)) / fair.length,
  }));
}
