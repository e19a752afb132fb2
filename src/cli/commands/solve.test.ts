import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { command } from '../../../test/support/command.ts';
import { scratchFolder } from '../../../test/support/scratch.ts';
import { loadTable, TABLE_PATH } from '../../node/table-file.ts';
import { Threads } from '../../node/threads.ts';
import { layout } from '../../solver/layout.ts';
import { closeLayer, emptyDraft, racesOf } from '../../solver/solve.ts';
import { rounded } from '../../solver/table.ts';
import { checkTable } from './solve.ts';

const shipped = loadTable();
const short = join(scratchFolder(), 'short.bin');

test.each([1, 2])('on %i threads the last four carrots come out as shipped', async (count) => {
  const [threads, draft] = [new Threads(count), emptyDraft()];
  for (const left of [1, 2, 3, 4]) {
    await threads.share(racesOf(left).length, 16, (from, to) =>
      threads.run('solve', { draft, left, from, to }),
    );
    closeLayer(draft, left);
  }
  await threads.close();
  const end = layout().offsets[layout().layers[5][0]];
  const solved = rounded({ ...draft, values: draft.values.subarray(0, end) });
  expect(solved.values.join()).toBe(shipped.values.subarray(0, end).join());
});

test('--check finds one wrong value', () => {
  const values = shipped.values.slice();
  values[1_000_000]++;
  expect(() => checkTable('wrong.bin', { ...shipped, values }, shipped)).toThrow(
    'wrong.bin: the solver disagrees with 1 of 1,591,125 values',
  );
});

test('--check names a damaged table', async () => {
  writeFileSync(short, readFileSync(TABLE_PATH).subarray(0, 1000));
  const { status, stderr } = await command('solve', '--check', short);
  expect(status).toBe(1);
  expect(stderr).toContain('short.bin: the table of winning chances is damaged or cut short');
});
