import type { Random } from './random.ts';

const MOST = 2 ** 32 - 1;

/** Checks the `count` that a user's code passes, because `below` may loop for ever on a bad one. */
export function checkedRandom(random: Random): Random {
  return {
    below(count) {
      if (Number.isInteger(count) && count >= 1 && count <= MOST) return random.below(count);
      throw new RangeError(
        `random.below takes a whole number from 1 to ${MOST}, not ${String(count)}`,
      );
    },
  };
}
