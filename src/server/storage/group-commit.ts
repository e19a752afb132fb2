import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Database, RowChange } from './database.ts';

/** Milliseconds between commits. On a fast disk, groups would otherwise hardly form. */
const SPACING = 5;

interface Waiting {
  readonly change: RowChange;
  resolve(written: boolean): void;
  reject(error: unknown): void;
}

/**
 * Waiting for the disk is most of a commit, so whatever arrives during one goes into the next
 * together. On a quiet server, a change waits for nothing.
 */
export class GroupCommit {
  readonly #database: Pick<Database, 'update'>;
  #waiting: Waiting[] = [];
  #running = false;
  #lastAt = -Infinity;

  constructor(database: Pick<Database, 'update'>) {
    this.#database = database;
  }

  /** Resolves once the change is durable, or to false if another writer came first. */
  write(change: RowChange): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ change, resolve, reject });
      if (!this.#running) void this.#run();
    });
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.#waiting.length > 0) {
      // The pause lets requests that have already arrived join this group.
      const pause = this.#lastAt + SPACING - performance.now();
      await (pause > 0 ? setTimeout(pause) : setImmediate());
      this.#lastAt = performance.now();
      const group = this.#nextGroup();
      try {
        const written = new Set(await this.#database.update(group.map(({ change }) => change)));
        for (const { change, resolve } of group) resolve(written.has(change.id));
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.#running = false;
  }

  /** A group has at most one change for each room, because its result names rooms, not changes. */
  #nextGroup(): Waiting[] {
    const group = new Map<string, Waiting>();
    for (const waiting of this.#waiting.splice(0)) {
      if (group.has(waiting.change.id)) this.#waiting.push(waiting);
      else group.set(waiting.change.id, waiting);
    }
    return [...group.values()];
  }
}
