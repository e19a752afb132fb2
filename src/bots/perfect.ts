import { isTogether, type Choice, type RaceView } from '../rules/index.ts';
import type { Analyser } from '../solver/index.ts';
import type { Bot } from './bot.ts';
import { careful } from './simple.ts';

/** The best choice, unless that of `careful` costs no more than `margin` of winning chance. */
export function bestChoice(view: RaceView, analyser: Analyser, margin: number): Choice {
  const plain = careful(view);
  const worth = ({ choice, winChance }: { choice: Choice; winChance: number }): number =>
    winChance + (choice === plain ? margin : 0);
  return analyser
    .analyse(view)
    .options.reduce((best, next) =>
      worth(next) > worth(best) || (worth(next) === worth(best) && next.choice === plain)
        ? next
        : best,
    ).choice;
}

/**
 * In a game together, the estimate can make it look safest to hop to and fro for ever. So once in
 * this many choices the bot simply heads for the carrot.
 */
const IMPATIENCE = 20;

/** Once the result is certain all choices are equally good, and it plays like `careful`. */
export function perfect(analyser: Analyser): Bot {
  return (view, random) =>
    isTogether(view) && random.below(IMPATIENCE) === 0
      ? careful(view)
      : bestChoice(view, analyser, 0);
}
