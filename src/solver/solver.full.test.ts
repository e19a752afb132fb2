import { expect, test } from 'vitest';
import { calibration } from '../../bench/calibration.ts';
import { perfect } from '../bots/index.ts';
import { loadTable } from '../node/table-file.ts';
import { GAMES } from '../rules/index.ts';
import { createAnalyser } from './index.ts';
import { readTable, writeTable } from './table.ts';

const analyser = createAnalyser(null);
const best = perfect(analyser);

test.each([
  ['short', 2, GAMES.short],
  ['short', 4, GAMES.short],
  ['together', 2, { carrots: 10, stones: 4 }],
  ['together', 3, { carrots: 10, stones: 3 }],
])('the estimates of a %s game of %i come true within 10 points', (_kind, players, rules) => {
  const bands = calibration(analyser, best, players, rules, 700);
  expect(bands.length).toBeGreaterThanOrEqual(3);
  for (const { estimated, actual } of bands) expect(Math.abs(estimated - actual)).toBeLessThan(0.1);
});
test('perfect friends with the gardener close behind do not dawdle for ever', () => {
  for (const players of [3, 4])
    expect(calibration(analyser, best, players, { carrots: 10, stones: 1 }, 150)).not.toEqual([]);
});

test('a table survives writing and reading, however rough its values', () => {
  const { values, scale } = loadTable();
  const rough = values.map((value, i) => (i % 1000 === 0 ? ((i / 1000) % 2) * scale : value));
  const read = readTable(writeTable({ values: rough, scale }));
  expect(read.values.findIndex((value, i) => value !== rough[i])).toBe(-1);
});
