// Through the built command, which plays several times as fast as the source does under the test runner.
import { describe, expect, test } from 'vitest';
import { cli } from '../../../test/support/cli.ts';

const CHILD = './bench/child-bot.js';

function share(players, games) {
  const args = ['--players', players.join(), '--games', String(games), '--threads', '1', '--json'];
  return JSON.parse(cli(['simulate', ...args]).stdout).players[0];
}

describe('strength', () => {
  test('a child who picks dice at random wins 14% against nearest', () => {
    expect(share([CHILD, 'nearest'], 20_000).winShare).toBeCloseTo(0.145, 2);
  });

  test('that child wins 50 to 60% against easy', () => {
    const [low, high] = share([CHILD, 'easy'], 20_000).interval;
    expect(low).toBeGreaterThan(0.5);
    expect(high).toBeLessThan(0.6);
  });

  test('perfect wins 58.3% against nearest', () => {
    const [low, high] = share(['perfect', 'nearest'], 10_000).interval;
    expect(low).toBeLessThan(0.583);
    expect(high).toBeGreaterThan(0.583);
  });

  test.each([
    [3, 0.42],
    [4, 0.36],
  ])('among %i, perfect wins more than %d against nearest rivals', (players, least) => {
    const rivals = new Array(players - 1).fill('nearest');
    expect(share(['perfect', ...rivals], 8000).interval[0]).toBeGreaterThan(least);
  });
});
