import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { afterEach, expect, test, vi } from 'vitest';
import { secureRandom, seededRandom, shuffled } from './index.ts';

afterEach(() => vi.restoreAllMocks());

test('a secure draw that would bias the result is thrown away', () => {
  const draws = [2 ** 32 - 1, 2 ** 32 - 2];
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.fill(draws.shift()));
  expect(secureRandom.below(3)).toBe(2);
  expect(draws).toEqual([]);
});

test('a seed repeats its draws', () => {
  const draws = (seed) => shuffled([...Array(16).keys()], seededRandom(seed));
  expect(draws(7)).toEqual(draws(7));
  expect(draws(7)).not.toEqual(draws(8));
});

test('all orders of a shuffle are equally likely, also across neighbouring seeds', () => {
  const counts = {};
  for (let seed = 0; seed < 6000; seed++) {
    const order = shuffled([1, 2, 3], seededRandom(seed)).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test('a seed draws what pure-rand’s own unbiased method draws', () => {
  const generator = xoroshiro128plus(3);
  generator.jump();
  const random = seededRandom(3);
  // The last count has a quarter of all draws thrown away.
  const counts = Array.from({ length: 4000 }, (_, i) => [1, 3, 16, 3 * 2 ** 30][i % 4]);
  expect(counts.map(random.below)).toEqual(counts.map((n) => uniformInt(generator, 0, n - 1)));
});
