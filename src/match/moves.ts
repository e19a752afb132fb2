import type { Bot } from '../bots/index.ts';
import { pick, type Random } from '../random/index.ts';
import { CARDS, isRacing, OUTCOMES, type Action, type Move, type View } from '../rules/index.ts';

/** Turns a player's move into an action. This is the only place where dice are rolled, for anyone. */
export function actionOf(move: Move, random: Random): Action {
  switch (move) {
    case 'one-die':
    case 'two-dice':
      return { type: 'roll', dice: pick(OUTCOMES[move], random).dice };
    case 'clockwise':
    case 'anticlockwise':
      return { type: 'hop', direction: move };
    case 'stay':
      return { type: 'stay' };
    default:
      return { type: 'flip', card: move };
  }
}

/** All cards are alike for the opening flip, so no bot is asked about it. */
export function botMove(bot: Bot, view: View, random: Random): Move {
  return isRacing(view) ? bot(view, random) : random.below(CARDS);
}
