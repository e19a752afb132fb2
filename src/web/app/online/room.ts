import type { Cheered, RoomSnapshot } from '../../../protocol/index.ts';
import { Store } from '../store.ts';
import type { RoomChange } from './link/feed.ts';
import { RoomLink, type Connection } from './link/room-link.ts';
import { OnlineGame } from './online-game.ts';

const CHEER_TIME = 3000;

export interface RoomState {
  readonly snapshot: RoomSnapshot | null;
  readonly connection: Connection;
  readonly game: OnlineGame | null;
  /** The cheers on show, one for each rabbit at most. */
  readonly cheers: readonly Cheered[];
}

/** A room as its screens see it. */
export class Room extends Store<RoomState> {
  readonly link: RoomLink;

  constructor(id: string) {
    super({ snapshot: null, connection: { state: 'connecting' }, game: null, cheers: [] });
    this.link = new RoomLink(id);
    this.link.subscribe({
      change: (change) => this.#changed(change),
      connection: (connection) => this.set({ ...this.value, connection }),
      cheer: (cheered) => this.#cheered(cheered),
    });
  }

  #changed(change: RoomChange): void {
    const { snapshot } = change;
    const { view } = snapshot;
    let { game } = this.value;
    if (game?.number === snapshot.game) game.receive(change);
    else game = view && new OnlineGame(this.link, { ...snapshot, view });
    this.set({ ...this.value, snapshot, game });
  }

  #cheered(cheered: Cheered): void {
    const keep = (test: (shown: Cheered) => boolean, ...more: Cheered[]): void =>
      this.set({ ...this.value, cheers: [...this.value.cheers.filter(test), ...more] });
    keep(({ rabbit }) => rabbit !== cheered.rabbit, cheered);
    setTimeout(() => keep((shown) => shown !== cheered), CHEER_TIME);
  }
}
