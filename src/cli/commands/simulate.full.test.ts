// How strong the bots are. The command's threads run the built code, which is several times as fast
// as the source under the test runner.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../../../test/support/cli.ts';
import { command } from '../../../test/support/command.ts';
import { scratchFolder } from '../../../test/support/scratch.ts';

const cwd = scratchFolder();
const CHILD = './bench/child-bot.js';

async function played(players, games, game = 'whole') {
  const args = `--players ${players.join()} --games ${games} --game ${game} --threads 1 --json`;
  return JSON.parse((await command('simulate', ...args.split(' '))).stdout);
}
const first = async (...args) => (await played(...args)).players[0];

test('a child who picks dice at random wins 14% against nearest', async () => {
  expect((await first([CHILD, 'nearest'], 20_000)).winShare).toBeCloseTo(0.145, 2);
});

test('that child wins 50 to 60% against easy', async () => {
  const [low, high] = (await first([CHILD, 'easy'], 20_000)).interval;
  expect(low).toBeGreaterThan(0.5);
  expect(high).toBeLessThan(0.6);
});

test('perfect wins 58.3% against nearest', async () => {
  const [low, high] = (await first(['perfect', 'nearest'], 10_000)).interval;
  expect(low).toBeLessThan(0.583);
  expect(high).toBeGreaterThan(0.583);
});

test.each([
  [3, 0.42],
  [4, 0.36],
])('among %i, perfect wins more than %d against nearest rivals', async (players, least) => {
  const rivals = new Array(players - 1).fill('nearest');
  expect((await first(['perfect', ...rivals], 8000)).interval[0]).toBeGreaterThan(least);
});

test('together, that child wins 65 to 80% with the default friend', async () => {
  const { winShare } = await first([CHILD, 'easy'], 3000, 'together');
  expect([winShare > 0.65, winShare < 0.8]).toEqual([true, true]);
});

test('two perfect friends win at least 97%', async () => {
  expect((await first(['perfect', 'perfect'], 600, 'together')).winShare).toBeGreaterThan(0.97);
});

test.each([
  [2, 0],
  [3, 0.19],
  [4, 0.27],
])('%i sensible players tie in %d of games, and take about 53 rolls', async (count, ties) => {
  const { players, tieShare, meanRolls } = await played(new Array(count).fill('nearest'), 20_000);
  expect(Math.abs(tieShare - ties)).toBeLessThan(0.015);
  expect(Math.abs(meanRolls - 53)).toBeLessThan(2);
  expect(players.reduce((sum, { winShare }) => sum + winShare, 0)).toBeCloseTo(1, 12);
  expect(players.reduce((sum, { meanCarrots }) => sum + meanCarrots, 0)).toBeCloseTo(15, 12);
});

test('a bot that loops for ever on every thread is named, and the command ends', () => {
  writeFileSync(join(cwd, 'loops.mjs'), 'export default () => { for (;;); }');
  expect(cli(['simulate', '--players', 'easy,loops.mjs', '--threads', '2'], { cwd })).toMatchObject(
    {
      status: 1,
      stderr: 'error: the bot loops.mjs has not chosen after 5 seconds; does it loop for ever?\n',
    },
  );
});
