// The package's public interface. Whatever is listed here must keep working, so add little.
import { deal as dealUnchecked } from './match/index.ts';
import { secureRandom, type Random } from './random/index.ts';
import { checkRecord, type GameRecord, type Player } from './record/index.ts';

export type { Bot } from './bots/index.ts';
export { analyse, bot, simulate, type SimulateOptions } from './node/library.ts';
export { seededRandom, type Random } from './random/index.ts';
export { readRecord, RecordError, replay, writeRecord } from './record/index.ts';
export type { GameRecord, Player } from './record/index.ts';
export { apply, choices, distance, IllegalAction, landing } from './rules/index.ts';
export { legalActions, view } from './rules/index.ts';
export type { Action, Choice, GameEvent, RaceView, State, View } from './rules/index.ts';
export { SimulationError, type Simulation } from './simulate/index.ts';
export type { Analysis } from './solver/index.ts';

/** The record of a new game, with shuffled cards and a first player drawn by lot. */
export function deal(players: readonly Player[], random: Random = secureRandom): GameRecord {
  if (!Array.isArray(players as unknown) || players.length === 0) {
    throw new TypeError('deal takes the players, such as [{ rabbit: "red" }, { rabbit: "blue" }]');
  }
  return checkRecord(dealUnchecked(players, random));
}
