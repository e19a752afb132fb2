// Where a record has got to is worked out once and carried on from move to move, never replayed.
import { opening, type GameRecord } from '../../record/index.ts';
import {
  apply,
  rulesOf,
  view,
  type Action,
  type GameEvent,
  type State,
} from '../../rules/index.ts';

interface Progress {
  readonly state: State;
  /** A digit for each action: the player who made it. */
  readonly actors: string;
}

const known = new WeakMap<GameRecord, Progress>();
const distinct = new Map<string, Action>();

/** There are only some thirty legal actions, so all rooms hold the same few objects. */
export function shared(action: Action): Action {
  const key = JSON.stringify(action);
  if (!distinct.has(key)) distinct.set(key, action);
  return distinct.get(key) as Action;
}

export function stateOf(record: GameRecord): State {
  return progressOf(record).state;
}

/** Who made the action at `step`. */
export function playerAt(record: GameRecord, step: number): number {
  return Number(progressOf(record).actors[step]);
}

/** The record with one more action. */
export function extended(record: GameRecord, action: Action): GameRecord {
  const next = Object.assign({}, record, { actions: record.actions.concat(shared(action)) });
  carryOn(record, next);
  return next;
}

/** The events that lead from an earlier record of the same game to this one. */
export function carryOn(earlier: GameRecord, record: GameRecord): GameEvent[] {
  const since = earlier.actions.length;
  // The host may have called the last carrot in between.
  const from =
    rulesOf(earlier).carrots === rulesOf(record).carrots
      ? earlier
      : { ...record, actions: earlier.actions };
  const events: GameEvent[] = [];
  known.set(record, advanced(progressOf(from), record.actions.slice(since), events));
  return events;
}

function progressOf(record: GameRecord): Progress {
  let progress = known.get(record);
  if (!progress) {
    progress = advanced({ state: opening(record), actors: '' }, record.actions);
    known.set(record, progress);
  }
  return progress;
}

function advanced(from: Progress, actions: readonly Action[], events?: GameEvent[]): Progress {
  let { state } = from;
  const actors: (number | null)[] = [];
  for (const action of actions) {
    const step = apply(state, action);
    actors.push(view(state).turn);
    state = step.state;
    events?.push(...step.events);
  }
  return { state, actors: from.actors + actors.join('') };
}
