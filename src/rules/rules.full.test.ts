import { test } from 'vitest';
import { checkedGame, EVERY_RULES } from '../../test/support/invariants.ts';

// `checkedGame` throws at the first broken invariant, and names the seed.

test('2,900 more random games keep the invariants at every step, end, and replay', () => {
  for (let seed = 100; seed < 3000; seed++) checkedGame({ carrots: 15 }, seed, 2 + (seed % 3));
});

test.each([1, 2, 3, 4, 5])('so does game %i with every pile and every path', (round) => {
  EVERY_RULES.forEach((rules, i) => checkedGame(rules, 1000 * round + i, 2 + ((i + round) % 3)));
});
