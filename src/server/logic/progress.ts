import { opening, type GameRecord } from '../../record/index.ts';
import {
  apply,
  rulesOf,
  view,
  type Action,
  type GameEvent,
  type State,
} from '../../rules/index.ts';

/**
 * A game's record, with the state that it has led to. A move starts from that state and does not
 * replay the record, so it costs the same late in a game as early.
 */
export interface Progress {
  readonly record: GameRecord;
  readonly state: State;
  /** For each action, the index of the player who made it. */
  readonly actors: readonly (number | null)[];
}

/** Plays a record from its beginning. */
export function replayed(record: GameRecord): Progress {
  const start = { record: { ...record, actions: [] }, state: opening(record), actors: [] };
  return advance(start, record.actions).progress;
}

/** Plays further actions. Throws at an illegal one. */
export function advance(
  from: Progress,
  actions: readonly Action[],
): { progress: Progress; events: GameEvent[] } {
  let { state } = from;
  const actors = [...from.actors];
  const events: GameEvent[] = [];
  for (const action of actions) {
    const step = apply(state, action);
    actors.push(view(state).turn);
    events.push(...step.events);
    state = step.state;
  }
  const record = { ...from.record, actions: [...from.record.actions, ...actions] };
  return { progress: { record, state, actors }, events };
}

/** Catches up with a later record of the same game. */
export function catchUp(earlier: Progress, later: GameRecord): ReturnType<typeof advance> {
  const { actions } = earlier.record;
  // Calling the last carrot changes the rules, which the earlier state does not know of.
  const hasSameRules = rulesOf(earlier.record).carrots === rulesOf(later).carrots;
  const from = hasSameRules ? earlier : replayed({ ...later, actions });
  return advance(from, later.actions.slice(actions.length));
}
