import { expect, test } from 'vitest';
import { raceView } from '../../test/support/games.ts';
import { easy, nearest } from '../bots/index.ts';
import { addTally, emptyTally, guarded, playGames, summarise } from './index.ts';

const run = (bots, games, seed = 1) =>
  summarise(playGames(bots, seed, 0, games), bots.map(String), seed);

test('slices add up to the whole, in any order', () => {
  const total = emptyTally(2);
  addTally(total, playGames([easy, nearest], 9, 300, 450));
  addTally(total, playGames([easy, nearest], 9, 0, 300));
  expect(total).toEqual(playGames([easy, nearest], 9, 0, 450));
});

test('neighbouring seeds share no block of games', () => {
  const blocks = [0, 1, 2].flatMap((seed) =>
    [0, 100, 200].map((from) => JSON.stringify(playGames([easy, easy], seed, from, from + 100))),
  );
  expect(new Set(blocks).size).toBe(9);
});

test('the first player rotates', () => {
  const firsts = [];
  const spy = (seen) => {
    const fresh = seen.flipped.length === 1 && seen.positions.every((p) => p === seen.flipped[0]);
    if (fresh && seen.phase === 'roll' && !seen.mayStay) firsts.push(seen.turn);
    return nearest(seen);
  };
  playGames([spy, spy, spy], 1, 0, 6);
  expect(firsts).toEqual([0, 1, 2, 0, 1, 2]);
});

test('what a bot draws does not change the dice', () => {
  const fidget = (seen, random) => (random.below(7), nearest(seen));
  expect(playGames([fidget, nearest], 1, 0, 50)).toEqual(playGames([nearest, nearest], 1, 0, 50));
});

test('the interval is Wilson’s', () => {
  const tally = { ...emptyTally(2), games: 10, wins: [120, 0] };
  const [all, none] = summarise(tally, ['a', 'b'], 1).players;
  expect(all.interval).toEqual([expect.closeTo(0.7225, 4), expect.closeTo(1, 9)]);
  expect(none.interval).toEqual([expect.closeTo(0, 9), expect.closeTo(0.2775, 4)]);
});

test('a game in which nobody takes the carrot is given up', () => {
  const shy = (seen) =>
    ({ clockwise: 'anticlockwise', anticlockwise: 'clockwise' })[nearest(seen)] ?? 'one-die';
  expect(() => run([shy, shy], 1)).toThrow('game 1 has not ended after 100000 actions');
});

test.each([
  [() => 'stay', 'chose "stay", but the choices were one-die, two-dice'],
  [() => undefined, 'chose undefined, but'],
  [() => 3, 'chose 3, but'],
  [() => 1n, 'chose a value of type bigint, but'],
  [(seen) => seen.nothing.here, 'threw TypeError: Cannot read'],
  [(_, random) => random.below(), 'threw RangeError: random.below takes a whole number'],
  [(_, random) => random.below(2 ** 32), 'threw RangeError: random.below takes a whole number'],
  [() => Promise.reject(new Error('late')), 'returned a promise'],
  [(seen) => (seen.carrots[0]++, 'one-die'), 'changed "carrots" in its view'],
  [(seen) => (seen.flipped.pop(), 'one-die'), 'changed "flipped" in its view'],
  [(seen) => ((seen.mayStay = true), 'stay'), 'changed "mayStay" in its view'],
])('the guard names the fault of %s', (bot, message) => {
  const seen = raceView({ positions: [2, 8] });
  expect(() => guarded(bot, 'mine')(seen)).toThrow(`the bot mine ${message}`);
  expect(seen).toEqual(raceView({ positions: [2, 8] }));
});
