import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from './random.ts';

const RANGE = 2 ** 32;

/** The same seed always gives the same draws. For studies and tests, never for real games. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start with nearly the same state; a jump spreads them apart.
  generator.jump();
  return {
    // The same results as pure-rand's `uniformInt`, whose floating-point arithmetic slows simulations.
    below(count) {
      for (;;) {
        const draw = (generator.next() ^ (1 << 31)) >>> 0;
        const rest = (draw % (count >>> 0)) >>> 0;
        // Draws from the last multiple of `count` upwards would favour low numbers.
        if (draw - rest + count <= RANGE) return rest;
      }
    },
  };
}
