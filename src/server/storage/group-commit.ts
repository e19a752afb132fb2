import { setImmediate } from 'node:timers/promises';
import type { Database, RowChange } from './database.ts';

interface Waiting {
  readonly change: RowChange;
  resolve(written: boolean): void;
  reject(error: unknown): void;
}

/**
 * Waiting for the disk is most of a commit, so whatever arrives during one goes into the next
 * together. A lone change waits for nothing.
 */
export class GroupCommit {
  readonly #database: Pick<Database, 'update'>;
  #waiting: Waiting[] = [];
  #running = false;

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
      // Lets in the requests that have already reached the machine.
      await setImmediate();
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

  /** A group holds a room once, or its result could not say which change was written. */
  #nextGroup(): Waiting[] {
    const group = new Map<string, Waiting>();
    for (const waiting of this.#waiting.splice(0)) {
      if (group.has(waiting.change.id)) this.#waiting.push(waiting);
      else group.set(waiting.change.id, waiting);
    }
    return [...group.values()];
  }
}
