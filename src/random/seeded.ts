import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from './random.ts';

const RANGE = 2 ** 32;

/** The same seed always gives the same draws. For studies and tests, never for real games. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start with nearly the same state; a jump spreads them apart.
  generator.jump();
  return {
    // The draws of pure-rand's `uniformInt`, but in integers: its floats slow every game down.
    below(count) {
      for (;;) {
        const draw = (generator.next() ^ (1 << 31)) >>> 0;
        const rest = (draw % (count >>> 0)) >>> 0;
        // The last, incomplete round of `count` would favour the low numbers.
        if (draw - rest + count <= RANGE) return rest;
      }
    },
  };
}
