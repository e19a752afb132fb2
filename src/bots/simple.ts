import { pick } from '../random/index.ts';
import {
  choices,
  DIRECTIONS,
  distance,
  isTogether,
  landing,
  movesGardener,
  simpleDice,
  sumOf,
  type Choice,
  type RaceView,
} from '../rules/index.ts';
import type { Bot } from './bot.ts';

export const random: Bot = (view, random) => pick(choices(view), random);

/** Rolls two dice if one cannot reach the goal, hops to the card nearer the goal, and never stays. */
export function nearest({ phase, turn, positions, goal, dice }: RaceView): Choice {
  const from = positions[turn];
  if (phase === 'roll') return simpleDice(from, goal);
  const steps = sumOf(dice);
  const clockwise = distance(landing(from, steps, 'clockwise'), goal);
  const anticlockwise = distance(landing(from, steps, 'anticlockwise'), goal);
  return clockwise <= anticlockwise ? 'clockwise' : 'anticlockwise';
}

/** `careful` counts a card that moves the gardener as this many cards farther from the goal. */
const DETOUR = 3;

/** Plays like `nearest`, but avoids moving the gardener. */
export function careful(view: RaceView): Choice {
  if (view.phase === 'roll' || !isTogether(view)) return nearest(view);
  const [clockwise, anticlockwise] = DIRECTIONS.map((way) => {
    const card = landing(view.positions[view.turn], sumOf(view.dice), way);
    return distance(card, view.goal) + (movesGardener(view, card) ? DETOUR : 0);
  });
  return clockwise <= anticlockwise ? 'clockwise' : 'anticlockwise';
}
