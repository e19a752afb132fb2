import { randomInt } from 'node:crypto';
import type { Random } from '../../random/index.ts';

/** As secure as `secureRandom`, and faster, since Node draws many numbers at a time. */
export const dice: Random = { below: (count) => randomInt(count) };
