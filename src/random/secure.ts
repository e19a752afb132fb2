import type { Random } from './random.ts';

const RANGE = 2 ** 32;

/** The platform's secure randomness, for real games. It is available on plain http pages too. */
export const secureRandom: Random = {
  below(count) {
    // Draws from the last multiple of `count` upwards are thrown away: they would favour low numbers.
    const limit = RANGE - (RANGE % count);
    const draw = new Uint32Array(1);
    do crypto.getRandomValues(draw);
    while (draw[0] >= limit);
    return draw[0] % count;
  },
};
