import type { Random } from '../random/index.ts';
import { opening, replay, steps, type GameRecord } from '../record/record.ts';
import { apply, view, type GameEvent, type Move, type State, type View } from '../rules/index.ts';
import { actionOf } from './moves.ts';

/** One game in progress. Only this class rolls the dice and knows the unturned bottoms. */
export class Match {
  #record: GameRecord;
  #state: State;
  /** The events of each action. */
  readonly #events: (readonly GameEvent[])[];
  readonly #random: Random;

  constructor(record: GameRecord, random: Random) {
    this.#record = record;
    const played = steps(record);
    this.#state = played.at(-1)?.state ?? opening(record);
    this.#events = played.map(({ events }) => events);
    this.#random = random;
  }

  get view(): View {
    return view(this.#state);
  }

  /** For saving. It holds the bottoms, so keep it from players until the game is over. */
  get record(): GameRecord {
    return this.#record;
  }

  /** Throws `IllegalAction`, and changes nothing, if the move is not allowed now. */
  play(move: Move): readonly GameEvent[] {
    const action = actionOf(move, this.#random);
    const { state, events } = apply(this.#state, action);
    this.#state = state;
    this.#events.push(events);
    this.#record = { ...this.#record, actions: [...this.#record.actions, action] };
    return events;
  }

  /** Who made the hop that could be taken back now, or `null` if there is none. */
  get lastHopper(): number | null {
    const index = this.#undoableHop();
    const events = index === -1 ? [] : this.#events[index];
    if (events.some(({ type }) => type === 'turned' || type === 'over')) return null;
    return events.find((event) => event.type === 'hopped')?.player ?? null;
  }

  /** Drops the last hop, so the same dice wait for a direction again. Dice are never taken back. */
  takeBack(): boolean {
    if (this.lastHopper === null) return false;
    this.#record = { ...this.#record, actions: this.#record.actions.slice(0, this.#undoableHop()) };
    this.#state = replay(this.#record);
    this.#events.length = this.#record.actions.length;
    return true;
  }

  /** The index of the last hop, or -1. A `stay` reveals nothing, so it is taken back with its hop. */
  #undoableHop(): number {
    const { actions } = this.#record;
    const index = actions.length - (actions.at(-1)?.type === 'stay' ? 2 : 1);
    return actions[index]?.type === 'hop' ? index : -1;
  }
}
