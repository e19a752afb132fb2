import { expect, test } from 'vitest';
import { cli } from '../../../test/support/cli.ts';
import { playedGame } from '../../../test/support/games.ts';
import { review } from '../../review/index.ts';
import { createAnalyser } from '../../solver/index.ts';

test('tells the pinned review', async () => {
  const { stdout } = cli(['review', 'testdata/formats/record-1.json']);
  await expect(stdout).toMatchFileSnapshot('../../../testdata/review.txt');
});

test('--json prints the whole review', () => {
  const record = playedGame(4, 1);
  const { stdout } = cli(['review', '-', '--json'], { input: JSON.stringify(record) });
  expect(JSON.parse(stdout)).toEqual(review(record, createAnalyser(null)));
});

test('an unfinished game shows where it stands, and a name cannot steer the terminal', () => {
  const players = [{ rabbit: 'red', name: '\u001b[2J' }, { rabbit: 'blue' }];
  const input = JSON.stringify({ ...playedGame(2, 1), players, first: 0, actions: [] });
  const { stdout } = cli(['review', '-'], { input });
  expect(stdout).toMatch(/Now +Given away\n\\u001b\[2J \(red\) +51\.7% +0\.0 +0\.0 +51\.7%/);
});

test('columns stay aligned whatever a name is made of', () => {
  const told = (name) => {
    const players = [{ rabbit: 'red', name }, { rabbit: 'blue' }];
    const input = JSON.stringify({ ...playedGame(2, 1), players });
    return cli(['review', '-'], { input }).stdout.replaceAll(name, 'NAME');
  };
  // Each is as wide as the other on a terminal.
  expect(told('Zoe\u0301 Le\u0301a 🦄 花子')).toBe(told('Zoe Lea xx yyyy'));
});
