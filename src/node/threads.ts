import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import type * as jobs from './jobs.ts';
import { packagePath } from './paths.ts';

export const MAX_THREADS = 64;
export const ALL_THREADS = Math.min(availableParallelism(), MAX_THREADS);

type Jobs = typeof jobs;

/** Called with the share of the work that is done, from 0 to 1. */
export type OnProgress = (done: number) => void;

/** Worker threads that run the functions of `jobs.ts`. */
export class Threads {
  readonly #pool: Tinypool;

  constructor(count: number) {
    // Always the built file, as a thread does not inherit a loader for TypeScript.
    const filename = pathToFileURL(packagePath('dist/node/jobs.js')).href;
    this.#pool = new Tinypool({ filename, minThreads: count, maxThreads: count });
  }

  run<Name extends keyof Jobs>(
    name: Name,
    job: Parameters<Jobs[Name]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return this.#pool.run(job, { name });
  }

  /** Calls `work` for the numbers 0 up to `total`, a slice at a time, whenever a thread is free. */
  async share(
    total: number,
    slice: number,
    work: (from: number, to: number) => Promise<void>,
  ): Promise<void> {
    let next = 0;
    const takeSlices = async (): Promise<void> => {
      try {
        while (next < total) await work(next, (next = Math.min(total, next + slice)));
      } finally {
        // After a failure, the other threads get no more work.
        next = total;
      }
    };
    const running = Array.from({ length: this.#pool.options.maxThreads }, takeSlices);
    // Wait for all of them first: closing a thread just as its bot times out can hang Node.
    await Promise.allSettled(running);
    await Promise.all(running);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
