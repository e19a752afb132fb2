import {
  DIRECTIONS,
  distance,
  landing,
  movesGardener,
  OUTCOMES,
  PIPS,
  sumOf,
  type Direction,
  type RaceView,
} from '../rules/index.ts';
import type { Analyser } from '../solver/index.ts';
import { bestChoice } from './perfect.ts';
import { careful, nearest } from './simple.ts';

type Roll = keyof typeof OUTCOMES;
/** The pips of each roll, as in `[[1, 3], [2, 2], [3, 1]]`. */
type Rolls = readonly (readonly number[])[];

export interface RollHint {
  readonly choice: Roll;
  /**
   * - `can-reach`: these dice have the best chance of the carrot, with any of `rolls`.
   * - `can-meet`: any of `rolls` lands on another rabbit, for an extra roll.
   * - `far-away`: no roll reaches the carrot, and two dice go further; `rolls` is empty.
   */
  readonly reason: 'can-reach' | 'can-meet' | 'far-away';
  readonly rolls: Rolls;
  /** Hops from the rabbit to the goal. */
  readonly distance: number;
}

export interface HopHint {
  readonly choice: Direction;
  /**
   * - `carrot`: it lands on the goal.
   * - `extra-roll`: it lands on another rabbit.
   * - `gardener`: the other way would move the gardener, and this one does not.
   * - `closer`: it lands nearer to the goal than the other way does.
   * - `in-reach`: it is not the nearer way, but next time any of `rolls` reaches the carrot.
   * - `either-way`: both ways land equally far off.
   */
  readonly reason: 'carrot' | 'extra-roll' | 'gardener' | 'closer' | 'in-reach' | 'either-way';
  /** Where it lands. */
  readonly card: number;
  /** The rolls that reach the goal from there, if any. */
  readonly rolls: Rolls;
  /** Hops from there to the goal. */
  readonly distance: number;
}

export type Hint = RollHint | HopHint;

/** A hint prefers the obvious choice unless another gains this much winning chance. */
const MARGIN = 0.01;

/**
 * A good choice with a reason that a child can see. It always takes a carrot and never suggests
 * staying, and where the best choice has no such reason it suggests the choice of `nearest`.
 */
export function hint(view: RaceView, analyser: Analyser | null): Hint {
  const plain = nearest(view);
  const best = analyser ? bestChoice(view, analyser, MARGIN) : careful(view);
  // The casts hold because a bot picks a direction in the hop phase, and dice or `stay` otherwise.
  return view.phase === 'hop'
    ? hopHint(view, plain as Direction, best as Direction)
    : rollHint(view, plain as Roll, (best === 'stay' ? plain : best) as Roll);
}

function hopHint(view: RaceView, plain: Direction, best: Direction): HopHint {
  const { positions, turn, goal, dice } = view;
  const cardOf = (way: Direction): number => landing(positions[turn], sumOf(dice), way);
  const gapOf = (way: Direction): number => distance(cardOf(way), goal);
  const meets = (way: Direction): boolean => positions.includes(cardOf(way));
  const rollsAfter = (way: Direction): Rolls =>
    rollsOf(gapOf(way) > PIPS.length ? 'two-dice' : 'one-die', [gapOf(way)]);
  const because = (reason: HopHint['reason'], choice: Direction): HopHint => ({
    choice,
    reason,
    card: cardOf(choice),
    rolls: rollsAfter(choice),
    distance: gapOf(choice),
  });

  if (gapOf(plain) === 0) return because('carrot', plain);
  if (meets(best)) return because('extra-roll', best);
  const [safe, ...alsoSafe] = DIRECTIONS.filter((way) => !movesGardener(view, cardOf(way)));
  if (safe === best && alsoSafe.length === 0) return because('gardener', best);
  if (gapOf('clockwise') === gapOf('anticlockwise')) return because('either-way', best);
  if (best !== plain && rollsAfter(best).length > 0) return because('in-reach', best);
  return because(meets(plain) ? 'extra-roll' : 'closer', plain);
}

function rollHint({ positions, turn, goal }: RaceView, plain: Roll, best: Roll): RollHint {
  const gap = distance(positions[turn], goal);
  if (best !== plain) {
    const gaps = positions.map((card) => distance(positions[turn], card));
    const rolls = rollsOf(best, gaps);
    if (rolls.length > 0) return { choice: best, reason: 'can-meet', rolls, distance: gap };
  }
  const rolls = rollsOf(plain, [gap]);
  const reason = rolls.length > 0 ? 'can-reach' : 'far-away';
  return { choice: plain, reason, rolls, distance: gap };
}

function rollsOf(roll: Roll, sums: readonly number[]): Rolls {
  return OUTCOMES[roll].filter(({ sum }) => sums.includes(sum)).map(({ dice }) => dice);
}
