import { signal } from '@preact/signals';
import { Match } from '../../../match/index.ts';
import { secureRandom } from '../../../random/secure.ts';
import { replay, steps, withRules, type GameRecord } from '../../../record/record.ts';
import {
  endingEarly,
  isLegalMove,
  playingOn,
  rulesOf,
  view,
  type GameEvent,
  type Move,
  type Rules,
  type View,
} from '../../../rules/index.ts';
import type { Slot } from '../../platform/storage.ts';
import type { bookmark, fullLength } from '../../profile/saved-game.ts';
import type { Game, GameChange, Seat, Unfinished } from '../game.ts';

export interface LocalOptions {
  readonly slot: Pick<Slot<GameRecord>, 'read' | 'write' | 'watch'>;
  readonly bookmark?: typeof bookmark;
  readonly fullLength?: typeof fullLength;
  readonly think: (bot: string, view: View) => Promise<Move>;
  /** Another tab has saved a different game in the slot. */
  readonly onReplaced: () => void;
}

/** A game on this device. The saved record is the truth, so two tabs play one and the same game. */
export class LocalGame implements Game {
  readonly online = false;
  readonly unfinished: Unfinished | undefined;
  follows = false;
  readonly #options: LocalOptions;
  readonly #listeners = new Set<(change: GameChange) => void>();
  readonly #unwatch: () => void;
  readonly #seats;
  #match: Match;
  /** The last action's events, while the bookmark is among them. */
  #marked: readonly GameEvent[] = [];
  #closed = false;

  /** `record` is what the slot holds. */
  constructor(record: GameRecord, options: LocalOptions) {
    this.#options = options;
    this.#match = new Match(record, secureRandom);
    this.#seats = signal(seatsOf(record));
    this.#unwatch = options.slot.watch(() => this.#catchUp());
    const shown = options.bookmark?.read(record) ?? null;
    if (shown === null) return;
    this.#marked = steps(record).at(-1)?.events ?? [];
    const before = view(replay({ ...record, actions: record.actions.slice(0, -1) }));
    this.unfinished = { before, events: this.#marked, shown };
  }

  get seats(): readonly Seat[] {
    return this.#seats.value;
  }

  get view(): View {
    return this.#match.view;
  }

  get record(): GameRecord {
    return this.#match.record;
  }

  get canTakeBack(): boolean {
    const hopper = this.#match.lastHopper;
    return hopper !== null && this.seats[hopper].mine;
  }

  get planned(): Rules {
    return this.#options.fullLength?.read(this.record) ?? rulesOf(this.view);
  }

  subscribe(listener: (change: GameChange) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async play(move: Move): Promise<boolean> {
    if (this.#closed || this.#catchUp() || !isLegalMove(this.view, move)) return false;
    const events = this.#match.play(move);
    // Only a turned card or the end leaves a child something to do or see.
    this.#marked = events.some(({ type }) => type === 'turned' || type === 'over') ? events : [];
    if (this.#marked.length > 0) this.#options.bookmark?.write(this.record, 0);
    this.#save({ kind: 'played', view: this.view, events });
    return true;
  }

  noteShown(event = this.#marked.at(-1)): void {
    const shown = this.#marked.indexOf(event as GameEvent) + 1;
    if (shown > 0 && !this.#closed)
      this.#options.bookmark?.write(this.record, shown < this.#marked.length ? shown : null);
  }

  takeBack(): void {
    if (this.#closed || this.#catchUp() || !this.canTakeBack) return;
    this.#match.takeBack();
    this.#save({ kind: 'jumped' });
  }

  setEnd(early: boolean): void {
    if (this.#closed || this.#catchUp() || this.view.phase === 'over') return;
    const rules = early ? endingEarly(this.view) : playingOn(this.view, this.planned);
    if (!rules) return;
    this.#options.fullLength?.write(this.record, this.planned);
    this.#match = new Match(withRules(this.record, rules), secureRandom);
    this.#save({ kind: 'seats' });
  }

  async proceed(): Promise<void> {
    const seen = this.view;
    const bot = seen.turn === null ? undefined : this.seats[seen.turn].bot;
    if (!bot) return;
    const { actions } = this.record;
    const choice = await this.#options.think(bot, seen);
    if (same(this.record.actions, actions)) await this.play(choice);
  }

  /** From now on nothing of this game is played or saved, whatever is still under way. */
  close(): void {
    this.#closed = true;
    this.#unwatch();
  }

  /** Saved before it is shown, so a reload never rolls again. */
  #save(change: GameChange): void {
    this.follows = false;
    this.#options.slot.write(this.record);
    this.#tell(change);
  }

  #tell(change: GameChange): void {
    for (const listener of this.#listeners) listener(change);
  }

  /** Goes straight to what another tab has saved, and says whether there was anything. */
  #catchUp(): boolean {
    const ours = this.record;
    const theirs = this.#options.slot.read();
    if (theirs === null || theirs === ours || same(theirs, ours)) return false;
    if (!same(dealOf(theirs), dealOf(ours))) {
      this.close();
      this.#options.onReplaced();
      return true;
    }
    this.#match = new Match(theirs, secureRandom);
    this.#seats.value = seatsOf(theirs);
    // A new name changes nothing that is under way.
    if (same(withoutNames(theirs), withoutNames(ours))) return false;
    this.#marked = [];
    this.follows = true;
    this.#tell({ kind: 'jumped' });
    return true;
  }
}

const seatsOf = ({ players }: GameRecord): Seat[] =>
  players.map((player) => ({ ...player, mine: !player.bot }));

/** What stays the same throughout a game. Names do not. */
const dealOf = ({ cards, first, players }: GameRecord): unknown => [
  cards,
  first,
  players.map(({ rabbit }) => rabbit),
];

const withoutNames = ({ players, rules, actions }: GameRecord): unknown => [
  players.map(({ bot }) => bot),
  rules,
  actions,
];

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
