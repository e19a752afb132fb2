import { Match } from '../../../match/index.ts';
import { secureRandom } from '../../../random/secure.ts';
import { steps, type GameRecord } from '../../../record/record.ts';
import { isLegalMove, view, type Move, type View } from '../../../rules/index.ts';
import type { Slot } from '../../platform/storage.ts';
import type { Game, GameChange, Seat } from '../game.ts';

/** How long a tab that merely follows leaves the computer's move to the tab that leads. */
const FOLLOWER_WAIT = 6000;

export interface LocalOptions {
  readonly slot: Pick<Slot<GameRecord>, 'read' | 'write' | 'watch'>;
  readonly think: (bot: string, view: View) => Promise<Move>;
  /** Another tab has saved a different game in the slot. */
  readonly onReplaced: () => void;
}

/** A game on this device. The saved record is the truth, so two tabs play one and the same game. */
export class LocalGame implements Game {
  readonly online = false;
  readonly seats: readonly Seat[];
  readonly #options: LocalOptions;
  readonly #listeners = new Set<(change: GameChange) => void>();
  readonly #unwatch: () => void;
  #match: Match;
  #following = false;
  #closed = false;

  /** `record` is what the slot holds. */
  constructor(record: GameRecord, options: LocalOptions) {
    this.#options = options;
    this.#match = new Match(record, secureRandom);
    this.seats = record.players.map((player) => ({ ...player, mine: !player.bot }));
    this.#unwatch = options.slot.watch(() => this.#catchUp());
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

  subscribe(listener: (change: GameChange) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async play(move: Move): Promise<boolean> {
    if (this.#closed || this.#catchUp() || !isLegalMove(this.view, move)) return false;
    const events = this.#match.play(move);
    this.#save({ kind: 'played', view: this.view, events });
    return true;
  }

  takeBack(): void {
    if (this.#closed || this.#catchUp() || !this.canTakeBack) return;
    this.#match.takeBack();
    this.#save({ kind: 'jumped' });
  }

  async proceed(): Promise<void> {
    const seen = this.view;
    const bot = seen.turn === null ? undefined : this.seats[seen.turn].bot;
    if (!bot) return;
    if (this.#following) await new Promise((resolve) => setTimeout(resolve, FOLLOWER_WAIT));
    const choice = await this.#options.think(bot, seen);
    if (this.view === seen) await this.play(choice);
  }

  /** From now on nothing of this game is played or saved, whatever is still under way. */
  close(): void {
    this.#closed = true;
    this.#unwatch();
  }

  /** Saved before it is shown, so a reload never rolls again. */
  #save(change: GameChange): void {
    this.#following = false;
    this.#options.slot.write(this.record);
    this.#tell(change);
  }

  #tell(change: GameChange): void {
    for (const listener of this.#listeners) listener(change);
  }

  /** Takes over what another tab has saved, and says whether there was anything. */
  #catchUp(): boolean {
    const ours = this.record;
    const theirs = this.#options.slot.read();
    if (theirs === null || theirs === ours || same(theirs, ours)) return false;
    if (!same({ ...theirs, actions: [] }, { ...ours, actions: [] })) {
      this.close();
      this.#options.onReplaced();
      return true;
    }
    this.#match = new Match(theirs, secureRandom);
    this.#following = true;
    const known = ours.actions.length;
    if (same(theirs.actions.slice(0, known), ours.actions)) {
      for (const { state, events } of steps(theirs).slice(known)) {
        this.#tell({ kind: 'played', view: view(state), events });
      }
    } else {
      this.#tell({ kind: 'jumped' });
    }
    return true;
  }
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
