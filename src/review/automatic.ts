// At the level First hops the game picks the dice, and the review must not judge a child by those.
// A record does not say who played at which level, but the game always picks by one simple rule, so
// its picks can be recognised. That works for every record, also from a room or an earlier release.
import type { GameRecord } from '../record/index.ts';
import { simpleDice, type Choice, type RaceView, type View } from '../rules/index.ts';
import { choiceOf } from './decisions.ts';

/** A child who picks dice at random matches the rule this often in a row once in 256 tries. */
const LONG_RUN = 8;

export function followsSimpleRule(view: RaceView, choice: Choice | null): boolean {
  return choice === simpleDice(view.positions[view.turn], view.goal);
}

/**
 * The indexes of a person's rolls that the game may have picked. These are the runs of rolls that follow
 * the rule, if they begin or end that person's game or are long, since a level can change in mid-game.
 * `views` are those before each action.
 */
export function automaticRolls(
  record: GameRecord,
  views: readonly View[],
  player: number,
): number[] {
  if (record.players[player].bot) return [];
  const runs: number[][] = [[]];
  record.actions.forEach((action, index) => {
    const view = views[index] as RaceView;
    if (view.phase !== 'roll' || view.turn !== player) return;
    if (followsSimpleRule(view, choiceOf(action))) runs[runs.length - 1].push(index);
    else runs.push([]);
  });
  return runs.filter((run, i) => i === 0 || i === runs.length - 1 || run.length >= LONG_RUN).flat();
}
