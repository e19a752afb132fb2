import { signal } from '@preact/signals';
import type { RoomSnapshot, Update } from '../../../protocol/index.ts';
import type { GameEvent } from '../../../rules/index.ts';

export interface RoomChange {
  readonly snapshot: RoomSnapshot;
  /** What led from the last snapshot to this one. Empty if only the seats changed, or on a jump. */
  readonly events: readonly GameEvent[];
  /** The board cannot be acted out from the last one: at first, in a new game, or after a gap. */
  readonly jumped: boolean;
}

/** Makes an orderly series of changes out of updates that may be lost, late or repeated. */
export class Feed {
  /** The page's one copy of the room. Whatever reads it while drawing is drawn again. */
  readonly #snapshot = signal<RoomSnapshot | null>(null);
  #serial = 0;

  get snapshot(): RoomSnapshot | null {
    return this.#snapshot.value;
  }

  /** Each connection counts its updates anew. */
  restart(): void {
    this.#serial = 0;
  }

  /** `null` if the update brings nothing new. */
  take({ serial, snapshot, since, events }: Update): RoomChange | null {
    if (serial <= this.#serial) return null;
    this.#serial = serial;
    const last = this.snapshot;
    const sameGame = last?.game === snapshot.game;
    const sameStep = sameGame && last.step === snapshot.step;
    if (sameStep && JSON.stringify(last) === JSON.stringify(snapshot)) return null;
    this.#snapshot.value = snapshot;
    if (sameStep) return { snapshot, events: [], jumped: false };
    const follows = sameGame && last.step === since;
    return { snapshot, events: follows ? events : [], jumped: !follows };
  }
}
