import { describe, expect, test } from 'vitest';
import child from '../../bench/child-bot.js';
import { calibration } from '../../bench/calibration.ts';
import { raceView } from '../../test/support/games.ts';
import { loadTable } from '../node/table-file.ts';
import { review } from '../review/index.ts';
import { GAMES } from '../rules/index.ts';
import { playGames, summarise } from '../simulate/index.ts';
import { createAnalyser } from '../solver/index.ts';
import { CHILDREN, finishedGame } from '../web/gallery/positions.ts';
import { companion, easy, hint, nearest, perfect } from './index.ts';

const analyser = createAnalyser(loadTable());
const best = perfect(analyser);
const winShare = (bots, games) =>
  summarise(playGames(bots, 1, 0, games, 'together'), ['a', 'b'], 1).players[0].winShare;

test('a child who ignores the gardener wins 65 to 80% with the default friend', () => {
  const share = winShare([child, easy], 3000);
  expect([share > 0.65, share < 0.8]).toEqual([true, true]);
});

test('two perfect friends win at least 97%', () =>
  expect(winShare([best, best], 600)).toBeGreaterThanOrEqual(0.97));

describe('one from an empty orange card that is nearer the goal', () => {
  const table = raceView({
    positions: [5, 12],
    dice: [1],
    flipped: [4, 9, 12],
    rules: GAMES.together,
    gardener: 8,
  });

  test('every computer rabbit at a table goes round it, though plain nearest does not', () => {
    const friends = [companion('easy'), companion('nearest'), best];
    expect(friends.map((bot) => bot(table, { below: () => 1 }))).toEqual(
      Array(3).fill('clockwise'),
    );
    expect(nearest(table)).toBe('anticlockwise');
  });

  test('the hint says why, with and without the solver', () => {
    for (const helper of [analyser, null])
      expect(hint(table, helper)).toMatchObject({ choice: 'clockwise', reason: 'gardener' });
  });
});

test.each([
  ['short', 2, GAMES.short],
  ['short', 4, GAMES.short],
  ['together', 2, { carrots: 10, stones: 4 }],
  ['together', 3, { carrots: 10, stones: 3 }],
])('the estimates of a %s game of %i come true within 10 points', (_kind, players, rules) => {
  const bands = calibration(analyser, best, players, rules, 700);
  expect(bands.length).toBeGreaterThanOrEqual(3);
  for (const { estimated, came } of bands) expect(Math.abs(estimated - came)).toBeLessThan(0.1);
});

test('perfect friends with the gardener close behind do not dawdle for ever', () => {
  for (const players of [3, 4])
    expect(calibration(analyser, best, players, { carrots: 10, stones: 1 }, 150)).not.toEqual([]);
});

test.each([
  [GAMES.short, (ends) => ends[0] + ends[1] === 1],
  [GAMES.together, (ends) => String(ends) === '1,1'],
  [{ carrots: 10, stones: 1 }, (ends) => String(ends) === '0,0'],
])('the review of a game with %j is an estimate, and adds up', (rules, isResult) => {
  const { exact, players } = review(finishedGame(CHILDREN, 2, rules), analyser);
  expect([exact, isResult(players.map(({ end }) => end))]).toEqual([false, true]);
  for (const { start, luck, skill, end } of players)
    expect(start + luck + skill).toBeCloseTo(end, 6);
});
