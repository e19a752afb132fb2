import type { RoomSnapshot } from '../../../protocol/index.ts';
import type { GameRecord } from '../../../record/record.ts';
import type { Move, View } from '../../../rules/index.ts';
import type { Game, Seat, Update } from '../game/game.ts';
import type { RoomChange, RoomLink } from './link/index.ts';
import { accepted } from './refusals.ts';

type Started = RoomSnapshot & { readonly view: View };

/** One game of a room, for the game screen. The server deals, rolls and runs the computer rabbits. */
export class OnlineGame implements Game {
  readonly online = true;
  readonly canTakeBack = false;
  readonly #link: RoomLink;
  readonly #listeners = new Set<(update: Update) => void>();
  #snapshot: Started;

  constructor(link: RoomLink, snapshot: Started) {
    this.#link = link;
    this.#snapshot = snapshot;
  }

  get number(): number {
    return this.#snapshot.game;
  }

  get seats(): Seat[] {
    return this.#snapshot.seats.map(({ rabbit, name, bot, mine, standIn, connected }) => ({
      rabbit,
      name,
      bot: standIn ? 'stand-in' : bot,
      mine: mine && !standIn,
      away: !connected && !standIn,
    }));
  }

  get view(): View {
    return this.#snapshot.view;
  }

  get record(): GameRecord | null {
    return this.#snapshot.record;
  }

  subscribe(listener: (update: Update) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Takes a change that belongs to this game. */
  receive({ snapshot, events, jumped }: RoomChange): void {
    this.#snapshot = snapshot as Started;
    const update: Update =
      events.length > 0
        ? { kind: 'played', view: this.view, events }
        : { kind: jumped ? 'jumped' : 'seats' };
    for (const listener of this.#listeners) listener(update);
  }

  play(move: Move): Promise<boolean> {
    return accepted(this.#link.move(move, this.#snapshot));
  }

  takeBack(): void {
    // Everybody has seen the hop, so it stands.
  }

  proceed(): void {
    // The server does not wait for any device's animations.
  }
}
