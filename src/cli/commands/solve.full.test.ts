import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../../../test/support/cli.ts';
import { scratchFolder } from '../../../test/support/scratch.ts';
import { TABLE_PATH } from '../../node/table-file.ts';

const cwd = scratchFolder();

test('the shipped table is what the solver produces', () => {
  const { status, stdout } = cli(['solve', '--check', '--threads', '3', '-o', 'new.bin'], { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain('the first player wins 0.516888');
  expect(stdout).toContain('All 1,591,125 values of the table match.');
  expect(readFileSync(join(cwd, 'new.bin')).equals(readFileSync(TABLE_PATH))).toBe(true);
});
