// The package's public interface. Whatever is listed here must keep working, so add little.
import { deal as dealUnchecked } from './match/index.ts';
import { shippedAnalyser } from './node/library.ts';
import { secureRandom, type Random } from './random/index.ts';
import { checkRecord, type GameRecord, type Player } from './record/index.ts';
import { HOUSE_FORMAT, withRules } from './record/record.ts';
import type { GameKind, Rules } from './rules/index.ts';
import {
  legalActions as actionsAt,
  GAME_KINDS,
  GAMES,
  type Action,
  type View,
} from './rules/index.ts';
import type { Analysis } from './solver/index.ts';

export type { Bot } from './bots/index.ts';
export { bot, simulate, type SimulateOptions } from './node/library.ts';
export { seededRandom, type Random } from './random/index.ts';
export { readRecord, RecordError, replay, writeRecord } from './record/index.ts';
export type { GameRecord, Player } from './record/index.ts';
export { apply, choices, distance, IllegalAction, landing, view } from './rules/index.ts';
export type {
  Action,
  Choice,
  GameEvent,
  GameKind,
  RaceView,
  Rules,
  State,
  View,
} from './rules/index.ts';
export { SimulationError, type Simulation } from './simulate/index.ts';
export type { Analysis } from './solver/index.ts';

/**
 * The record of a new game, with shuffled cards and a first player drawn by lot. `rules` are house
 * rules, or the name of a game: `short`, `whole` or `together`.
 */
export function deal(
  players: readonly Player[],
  random: Random = secureRandom,
  rules: Rules | GameKind = 'whole',
): GameRecord {
  if (!Array.isArray(players as unknown) || players.length === 0) {
    throw new TypeError('deal takes the players, such as [{ rabbit: "red" }, { rabbit: "blue" }]');
  }
  if (typeof random?.below !== 'function') {
    throw new TypeError('deal takes its rules third, as in deal(players, undefined, "short")');
  }
  if (typeof rules === 'string' && !GAME_KINDS.includes(rules)) {
    throw new TypeError(`deal takes the games ${GAME_KINDS.join(', ')}, not "${rules}"`);
  }
  const dealt = dealUnchecked(players, random);
  const wanted = typeof rules === 'string' ? GAMES[rules] : rules;
  const checked = checkRecord({ ...dealt, format: HOUSE_FORMAT, rules: wanted });
  return withRules(checked, checked.rules);
}

/** Every action that may come next, with each way that the dice can fall. */
export function legalActions(view: View): Action[] {
  return actionsAt(checked(view, 'legalActions'));
}

/** The winning chance of the player to act, and of each choice. The first call loads the table. */
export async function analyse(view: View): Promise<Analysis> {
  checked(view, 'analyse');
  return (await shippedAnalyser()).analyse(view);
}

/** A state or a record is easily passed in its place. */
function checked(view: View, taker: string): View {
  if (Array.isArray(view?.carrots)) return view;
  throw new TypeError(`${taker} takes a view, such as view(state) or view(replay(record))`);
}
