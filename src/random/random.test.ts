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
