import type { Table } from '../solver/index.ts';
import { LAYERS, layout } from '../solver/layout.ts';
import { closeLayer, emptyDraft, racesOf } from '../solver/solve.ts';
import { Threads, type OnProgress } from './threads.ts';

/** Small enough that no thread idles for long at the end of a layer. */
const RACES_PER_JOB = 64;

/** Solves the whole two-player game. The result is the same on any number of threads. */
export async function solveOnThreads(count: number, onProgress: OnProgress): Promise<Table> {
  const threads = new Threads(count);
  try {
    const draft = emptyDraft();
    const total = layout().layers.slice(0, LAYERS).flat().length;
    let done = 0;
    for (let left = 1; left <= LAYERS; left++) {
      await threads.share(racesOf(left).length, RACES_PER_JOB, async (from, to) => {
        await threads.run('solve', { draft, left, from, to });
        onProgress((done += to - from) / total);
      });
      closeLayer(draft, left);
    }
    return draft;
  } finally {
    await threads.close();
  }
}
