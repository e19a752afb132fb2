/** A die shows each of these with equal chance. */
export const PIPS = [1, 2, 3] as const;

export interface Outcome {
  readonly dice: readonly number[];
  readonly sum: number;
  readonly chance: number;
}

export function sumOf(dice: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < dice.length; i++) sum += dice[i];
  return sum;
}

function outcomes(rolls: number[][]): Outcome[] {
  return rolls.map((dice) => ({ dice, sum: sumOf(dice), chance: 1 / rolls.length }));
}

/** Every equally likely roll. The match, the solver and the review all share this one definition. */
export const OUTCOMES: Readonly<Record<'one-die' | 'two-dice', readonly Outcome[]>> = {
  'one-die': outcomes(PIPS.map((a) => [a])),
  'two-dice': outcomes(PIPS.flatMap((a) => PIPS.map((b) => [a, b]))),
};
