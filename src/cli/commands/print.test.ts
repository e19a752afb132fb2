import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, cli } from '../../../test/support/cli.ts';
import { scratchFolder } from '../../../test/support/scratch.ts';
import { languages } from '../../node/languages.ts';
import { printGame } from '../../print/index.ts';

test.each(languages())('the page offers the same file in %s', async (lang) => {
  const pdf = await printGame({ lang, paper: 'a4' });
  expect(readFileSync(`dist/web/print/rabbit-race-${lang}-a4.pdf`).equals(pdf)).toBe(true);
});

test('the command takes its options as people type them', async () => {
  const { stdout } = cli(
    ['print', '--lang', 'FR-be', '--paper', 'Letter', '--fold', '--little-ink', '-o', '-'],
    {
      encoding: 'buffer',
    },
  );
  expect(
    stdout.equals(await printGame({ lang: 'fr', paper: 'letter', fold: true, littleInk: true })),
  ).toBe(true);
});

test.each([
  [['--lang', 'xx'], `Choose from ${languages().join(', ')}`],
  [['--paper', 'a3'], 'Choose from a4, letter'],
  [['-o', 'nowhere/game.pdf'], 'nowhere/game.pdf: no such file or folder'],
])('the command refuses %j', (args, message) => {
  expect(cli(['print', ...args])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});

const cwd = scratchFolder();

// Windows has no limit on a file's size to make the write fail with.
test.skipIf(process.platform === 'win32')('a write that fails midway leaves the old file', () => {
  writeFileSync(join(cwd, 'game.pdf'), 'old');
  const limited = ['-c', 'ulimit -f 20; exec "$@"', 'sh', process.execPath, BIN];
  const failed = spawnSync('sh', [...limited, 'print', '-o', 'game.pdf'], {
    cwd,
    encoding: 'utf8',
  });
  expect(failed).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('game.pdf: the file would'),
  });
  expect(readdirSync(cwd)).toEqual(['game.pdf']);
  expect(readFileSync(join(cwd, 'game.pdf'), 'utf8')).toBe('old');
});
