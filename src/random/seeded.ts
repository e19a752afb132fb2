import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from './random.ts';

/** The same seed always gives the same draws. For studies and tests, never for real games. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start with nearly the same state; a jump spreads them apart.
  generator.jump();
  return { below: (count) => uniformInt(generator, 0, count - 1) };
}
