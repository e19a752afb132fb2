import type { Choice, RaceView } from '../rules/index.ts';
import { isTogether } from '../rules/index.ts';
import type { Analyser } from '../solver/index.ts';
import type { Bot } from './bot.ts';
import { careful } from './simple.ts';

/** The best choice, unless the plain one costs no more than `margin` of winning chance. */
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
 * By the estimate, friends can find it safest to hop to and fro for ever. So one time in this many
 * they simply head for the carrot.
 */
const IMPATIENCE = 20;

/** Once the result is certain all choices are equal, so it goes on racing for carrots. */
export function perfect(analyser: Analyser): Bot {
  return (view, random) =>
    isTogether(view) && random.below(IMPATIENCE) === 0
      ? careful(view)
      : bestChoice(view, analyser, 0);
}
