import type { Reply, RoomSnapshot } from '../../../protocol/index.ts';
import type { GameRecord } from '../../../record/record.ts';
import type { Move, View } from '../../../rules/index.ts';
import { GAMES, type Rules } from '../../../rules/index.ts';
import { notify } from '../../platform/notices.ts';
import type { Game, GameChange, Seat } from '../game.ts';
import type { RoomLink } from './room-link.ts';

/** Whether the server agreed. If not, the player is told why. */
export async function accepted(request: Promise<Reply>): Promise<boolean> {
  const reply = await request;
  if (!reply.ok) notify(`refusal-${reply.code}`);
  return reply.ok;
}

/**
 * One game of a room, for the game screen. The server deals, rolls and runs the computer rabbits.
 * It reads the link's snapshot, so it is good only while that is of the same game.
 */
export class OnlineGame implements Game {
  readonly online = true;
  readonly canTakeBack = false;
  readonly number: number;
  readonly #link: RoomLink;

  constructor(link: RoomLink) {
    this.#link = link;
    this.number = this.#snapshot.game;
  }

  get #snapshot(): RoomSnapshot & { readonly view: View } {
    return this.#link.snapshot as RoomSnapshot & { readonly view: View };
  }

  get seats(): Seat[] {
    return this.#snapshot.seats.map(({ rabbit, name, bot, mine, standIn, connected }) => ({
      rabbit,
      name,
      bot: standIn ? 'stand-in' : bot,
      mine: mine && !standIn,
      owned: mine,
      away: !connected && !standIn,
    }));
  }

  get view(): View {
    return this.#snapshot.view;
  }

  get record(): GameRecord | null {
    return this.#snapshot.record;
  }

  get planned(): Rules | null {
    return this.#snapshot.isHost ? GAMES[this.#snapshot.kind ?? 'whole'] : null;
  }

  setEnd(early: boolean): void {
    void accepted(this.#link.setEnd(early, this.number));
  }

  subscribe(listener: (change: GameChange) => void): () => void {
    // The link begins by telling a new listener what it already has.
    const known = this.#snapshot;
    return this.#link.subscribe({
      change: ({ snapshot, events, jumped }) => {
        if (snapshot === known || snapshot.game !== this.number) return;
        if (events.length > 0) listener({ kind: 'played', view: this.view, events });
        else listener({ kind: jumped ? 'jumped' : 'seats' });
      },
    });
  }

  play(move: Move): Promise<boolean> {
    return accepted(this.#link.move(move));
  }

  takeBack(): void {
    // Everybody has seen the hop, so it stands.
  }

  async proceed(): Promise<void> {
    // The server does not wait for any device's animations.
  }
}
