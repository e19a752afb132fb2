import { pick } from '../random/index.ts';
import {
  choices,
  distance,
  landing,
  PIPS,
  sumOf,
  type Choice,
  type RaceView,
} from '../rules/index.ts';
import type { Bot } from './bot.ts';

export const random: Bot = (view, random) => pick(choices(view), random);

/** Two dice when one cannot reach the goal, the landing nearer the goal, always the extra roll. */
export function nearest({ phase, turn, positions, goal, dice }: RaceView): Choice {
  const from = positions[turn];
  if (phase === 'roll') return distance(from, goal) > PIPS.length ? 'two-dice' : 'one-die';
  const steps = sumOf(dice);
  const clockwise = distance(landing(from, steps, 'clockwise'), goal);
  const anticlockwise = distance(landing(from, steps, 'anticlockwise'), goal);
  return clockwise <= anticlockwise ? 'clockwise' : 'anticlockwise';
}
