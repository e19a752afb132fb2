import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cli } from '../../../test/support/cli.ts';
import { languages } from '../../node/languages.ts';
import { printGame } from '../../print/index.ts';

test.each(languages())('the page offers the same file in %s', async (lang) => {
  const pdf = await printGame({ lang, paper: 'a4' });
  expect(readFileSync(`dist/web/print/rabbit-race-${lang}-a4.pdf`).equals(pdf)).toBe(true);
});

test('the command takes its options as people type them', async () => {
  const { stdout } = cli(['print', '--lang', 'FR-be', '--paper', 'Letter', '--fold', '-o', '-'], {
    encoding: 'buffer',
  });
  expect(stdout.equals(await printGame({ lang: 'fr', paper: 'letter', fold: true }))).toBe(true);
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
