// The package's public interface. Whatever is listed here must keep working, so add little.
import type { Bot } from './bots/index.ts';
import { aCard, aRecord, aState, aView, mistake } from './index.checks.ts';
import { deal as dealUnchecked } from './match/index.ts';
import { loadBot } from './node/bot-module.ts';
import { shippedAnalyser } from './node/library.ts';
import { checkedRandom, secureRandom, seededRandom as seeded } from './random/index.ts';
import type { Random } from './random/index.ts';
import * as records from './record/index.ts';
import type { GameRecord, Player } from './record/index.ts';
import * as core from './rules/index.ts';
import type {
  Action,
  Choice,
  Direction,
  GameKind,
  Rules,
  State,
  Step,
  View,
} from './rules/index.ts';
import type { Analysis } from './solver/index.ts';

export type { Bot } from './bots/index.ts';
export { simulate, type SimulateOptions } from './node/library.ts';
export type { Random } from './random/index.ts';
export { RecordError } from './record/index.ts';
export type { GameRecord, Player } from './record/index.ts';
export { IllegalAction } from './rules/index.ts';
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
  if (typeof rules === 'string' && !core.GAME_KINDS.includes(rules)) {
    throw new TypeError(`deal takes the games ${core.GAME_KINDS.join(', ')}, not "${rules}"`);
  }
  const dealt = dealUnchecked(players, random);
  const wanted = typeof rules === 'string' ? core.GAMES[rules] : rules;
  const checked = records.checkRecord({ ...dealt, format: records.HOUSE_FORMAT, rules: wanted });
  return records.withRules(checked, checked.rules);
}

/** The same seed always gives the same draws. Only its lowest 32 bits count. */
export function seededRandom(seed: number): Random {
  // As it comes from a command line or an address.
  const number = typeof seed === 'string' && /^-?\d+$/.test(seed) ? Number(seed) : seed;
  if (!Number.isInteger(number)) throw mistake('seededRandom', 'a whole number', seed);
  return checkedRandom(seeded(number));
}

/** Reads a record as people save or edit it. Throws `RecordError` for anything but a legal game. */
export function readRecord(input: string | Uint8Array | ArrayBuffer): GameRecord {
  if (typeof input === 'string') return records.readRecord(input);
  if (ArrayBuffer.isView(input))
    return records.readRecord(new Uint8Array(input.buffer, input.byteOffset, input.byteLength));
  if (input instanceof ArrayBuffer) return records.readRecord(new Uint8Array(input));
  throw mistake('readRecord', 'JSON as text or bytes', input);
}

/** JSON with a line for each player, card and action, so that it is easy to read and edit. */
export function writeRecord(record: GameRecord): string {
  return records.writeRecord(aRecord(record, 'writeRecord'));
}

/** The state after the record's last action. */
export function replay(record: GameRecord): State {
  return records.replay(aRecord(record, 'replay'));
}

/** What a player sees: everything but the unturned bottoms. */
export function view(state: State): View {
  return core.view(aState(state, 'view'));
}

/** What the player to act may decide. Empty before the first flip and once the game is over. */
export function choices(view: View): readonly Choice[] {
  return core.choices(aView(view, 'choices'));
}

/** Every action that may come next, with each way that the dice can fall. */
export function legalActions(view: View): Action[] {
  return core.legalActions(aView(view, 'legalActions'));
}

/** Plays one action. The state is left as it is; an illegal action throws `IllegalAction`. */
export function apply(state: State, action: Action): Step {
  aState(state, 'apply');
  if (action === undefined || action === null)
    throw mistake('apply', 'an action second, such as one of legalActions(view)', action);
  if (action.type === 'roll' && !Array.isArray(action.dice))
    throw new core.IllegalAction('dice-count');
  return core.apply(state, action);
}

/** The card on which a hop ends. */
export function landing(from: number, steps: number, direction: Direction): number {
  if (!Number.isInteger(steps)) throw mistake('landing', 'a whole number of steps', steps);
  if (!core.DIRECTIONS.includes(direction))
    throw mistake('landing', '"clockwise" or "anticlockwise"', direction);
  const forward = ((steps % core.CARDS) + core.CARDS) % core.CARDS;
  return core.landing(aCard(from, 'landing'), forward, direction);
}

/** Hops from one card to another, the shorter way round. */
export function distance(from: number, to: number): number {
  return core.distance(aCard(from, 'distance'), aCard(to, 'distance'));
}

/** `easy`, `nearest`, `perfect` or `random`; in Node also the path of a module that exports a bot. */
export async function bot(name: string): Promise<Bot> {
  if (typeof name !== 'string') throw mistake('bot', 'a name, such as "nearest"', name);
  const loaded = await loadBot(name, shippedAnalyser);
  const asked: Bot = (view, random = secureRandom) => {
    if (core.isRacing(aView(view, 'a bot'))) return loaded(view, random);
    throw new TypeError(`a bot is asked in the phases roll and hop, not in "${view.phase}"`);
  };
  // `simulate` names a function by this.
  return Object.defineProperty(asked, 'name', { value: loaded.name });
}

/** The winning chance of the player to act, and of each choice. The first call loads the table. */
export async function analyse(view: View): Promise<Analysis> {
  aView(view, 'analyse');
  return (await shippedAnalyser()).analyse(view);
}
