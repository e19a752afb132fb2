// How the main thread notices a bot that has got stuck in a worker thread. A script's time limit, as
// the library uses, will not do there: ending a thread that runs under one can hang Node.
import type { Bot } from '../bots/index.ts';
import { PATIENCE, stuckBot } from './watchdog.ts';

const TICK = 250;
/** A pulse holds the seat of the bot that was asked last, and how many choices have been asked for. */
const [SEAT, BEATS] = [0, 1];
const NOBODY = -1;

/** In the worker thread: runs `play` with bots that beat the pulse. */
export function withPulse<Result>(
  pulse: Int32Array,
  bots: readonly Bot[],
  play: (bots: readonly Bot[]) => Result,
): Result {
  const beating = bots.map((bot, seat): Bot => (view, random) => {
    Atomics.store(pulse, SEAT, seat);
    Atomics.add(pulse, BEATS, 1);
    return bot(view, random);
  });
  try {
    return play(beating);
  } finally {
    Atomics.store(pulse, SEAT, NOBODY);
  }
}

/** In the main thread: the result of `work`, unless its pulse stops. */
export function whilePulsing<Result>(
  names: readonly string[],
  work: (pulse: Int32Array) => Promise<Result>,
): Promise<Result> {
  const pulse = new Int32Array(new SharedArrayBuffer(8)).fill(NOBODY);
  return new Promise((resolve, reject) => {
    let last = NOBODY;
    // Counted in ticks, so that a run which was suspended is not taken for stuck.
    let still = 0;
    const timer = setInterval(() => {
      const [seat, beats] = [Atomics.load(pulse, SEAT), Atomics.load(pulse, BEATS)];
      still = seat !== NOBODY && beats === last ? still + TICK : 0;
      last = beats;
      if (still >= PATIENCE) reject(stuckBot(names[seat]));
    }, TICK);
    void work(pulse)
      .then(resolve, reject)
      .finally(() => clearInterval(timer));
  });
}
