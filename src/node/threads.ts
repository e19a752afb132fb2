import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import type * as jobs from './jobs.ts';
import { packagePath } from './paths.ts';

export const MAX_THREADS = 64;
export const ALL_THREADS = Math.min(availableParallelism(), MAX_THREADS);

type Jobs = typeof jobs;

/** Is told the share of the work that is done, from 0 to 1. */
export type OnProgress = (done: number) => void;

/** Worker threads that run the functions of `jobs.ts`. */
export class Threads {
  readonly #count: number;
  readonly #pool: Tinypool;

  constructor(count: number) {
    this.#count = count;
    this.#pool = new Tinypool({
      // Always the built file, as a thread does not inherit a loader for TypeScript.
      filename: pathToFileURL(packagePath('dist/node/jobs.js')).href,
      minThreads: count,
      maxThreads: count,
    });
  }

  run<Name extends keyof Jobs>(
    name: Name,
    job: Parameters<Jobs[Name]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return this.#pool.run(job, { name });
  }

  /** Hands out 0 up to `total` in slices, each only once a thread is free, so none pile up. */
  async share(
    total: number,
    slice: number,
    work: (from: number, to: number) => Promise<void>,
  ): Promise<void> {
    let next = 0;
    const lane = async (): Promise<void> => {
      while (next < total) {
        const from = next;
        next = Math.min(total, from + slice);
        await work(from, next);
      }
    };
    try {
      await Promise.all(Array.from({ length: this.#count }, lane));
    } finally {
      // After a failure, the other lanes take no more.
      next = total;
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
