import type { Random } from './random.ts';

const MOST = 2 ** 32 - 1;

/** For other people's code. Our own draws skip the check, and with a bad count might never end. */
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
