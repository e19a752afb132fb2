import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../../../test/support/cli.ts';
import { scratchFolder } from '../../../test/support/scratch.ts';
import { loadTable, TABLE_PATH } from '../../node/table-file.ts';
import { writeTable } from '../../solver/table.ts';

const cwd = scratchFolder();

test('the shipped table is what the solver produces', () => {
  const { status, stdout } = cli(['solve', '--check', '--threads', '3', '-o', 'new.bin'], { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain('the first player wins 0.516888');
  expect(stdout).toContain('All 1,591,125 values of the table match.');
  expect(readFileSync(join(cwd, 'new.bin')).equals(readFileSync(TABLE_PATH))).toBe(true);
});

test('--check finds one wrong value, on one thread too', () => {
  const table = loadTable();
  table.values[1_000_000]++;
  writeFileSync(join(cwd, 'wrong.bin'), writeTable(table));
  expect(cli(['solve', '--check', 'wrong.bin', '--threads', '1'], { cwd })).toMatchObject({
    status: 1,
    stderr: 'error: wrong.bin: the solver disagrees with 1 of 1,591,125 values\n',
  });
});

test('--check names a damaged table', () => {
  writeFileSync(join(cwd, 'short.bin'), readFileSync(TABLE_PATH).subarray(0, 1000));
  const { status, stderr } = cli(['solve', '--check', 'short.bin'], { cwd });
  expect(status).toBe(1);
  expect(stderr).toContain('short.bin: the table of winning chances is damaged or cut short');
});
