import { distance, isTogether, PIPS, sumOf, type RaceView } from '../rules/index.ts';
import type { Bot } from './bot.ts';
import { careful, nearest } from './simple.ts';

/** Percentages of turns, set so that a child who picks dice at random wins more than half the games. */
const TWO_DICE_WHEN_FAR = 50;
const TWO_DICE_WHEN_NEAR = 55;
const WRONG_WAY = 5;

function canTakeCarrot({ turn, positions, goal, dice }: RaceView): boolean {
  return distance(positions[turn], goal) === sumOf(dice);
}

/**
 * Plays like a young child: it likes rolling two dice even when the goal is near, and now and then
 * sets off the wrong way. It always takes the extra roll, and any carrot that it can reach.
 * In a game together it makes no such mistakes, since they would cost the child too.
 */
export const easy: Bot = (view, random) => {
  if (isTogether(view)) return careful(view);
  const draw = random.below(100);
  if (view.phase === 'roll') {
    const far = distance(view.positions[view.turn], view.goal) > PIPS.length;
    return draw < (far ? TWO_DICE_WHEN_FAR : TWO_DICE_WHEN_NEAR) ? 'two-dice' : 'one-die';
  }
  const rightWay = nearest(view);
  if (draw >= WRONG_WAY || canTakeCarrot(view)) return rightWay;
  return rightWay === 'clockwise' ? 'anticlockwise' : 'clockwise';
};
