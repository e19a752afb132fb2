import {
  isRacing,
  isTogether,
  type Action,
  type Choice,
  type RaceView,
  type View,
} from '../rules/index.ts';
import type { Outlook } from '../solver/index.ts';

/** A choice that was made while it could still change the player's result. */
export interface Decision {
  /** An index into the record's actions. */
  readonly action: number;
  readonly view: RaceView;
  readonly chosen: Choice;
  readonly best: Choice;
  /** In winning chance, 0 or more. */
  readonly cost: number;
  /** The best, or nearly so. */
  readonly good: boolean;
}

/** Nearer to 0 or 1 than this, a result counts as certain: choices then differ mostly by rounding. */
const SETTLED = 0.002;
/** Friends who play their best nearly always win, so their chances differ only in the last decimals. */
const SETTLED_TOGETHER = 1e-9;
/**
 * A good choice keeps this much of the best one's odds, which in an even game is a loss of 2.6
 * points. Measured in points, a player far behind would have nothing to lose and always look careful.
 */
const KEPT_ODDS = 0.9;

export function choiceOf(action: Action): Choice | null {
  if (action.type === 'roll') return action.dice.length === 1 ? 'one-die' : 'two-dice';
  if (action.type === 'hop') return action.direction;
  return action.type === 'stay' ? 'stay' : null;
}

/** `views` and `outlooks` are those before each action. */
export function decisionsOf(
  actions: readonly Action[],
  views: readonly View[],
  outlooks: readonly Outlook[],
): Decision[] {
  return actions.flatMap((taken, action) => {
    const view = views[action];
    if (!isRacing(view)) return [];
    const options = outlooks[action].options
      .map(({ choice, chances }) => ({ choice, chance: chances[view.turn] }))
      .sort((a, b) => b.chance - a.chance);
    const [best, worst] = [options[0], options[options.length - 1]];
    const chosen = options.find(({ choice }) => choice === choiceOf(taken));
    const settled = isTogether(view) ? SETTLED_TOGETHER : SETTLED;
    if (!chosen || best.chance < settled || worst.chance > 1 - settled) return [];
    return {
      action,
      view,
      chosen: chosen.choice,
      best: best.choice,
      cost: best.chance - chosen.chance,
      good: oddsOf(chosen.chance, settled) >= KEPT_ODDS * oddsOf(best.chance, settled),
    };
  });
}

function oddsOf(chance: number, settled: number): number {
  const open = Math.min(1 - settled, Math.max(settled, chance));
  return open / (1 - open);
}
