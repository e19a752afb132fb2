import { expect, test } from 'vitest';
import { cases } from '../../../test/support/cases.ts';
import { cli } from '../../../test/support/cli.ts';

test('tells the pinned transcript', async () => {
  const { stdout, status } = cli(['replay', 'testdata/formats/record-1.json']);
  expect(status).toBe(0);
  await expect(stdout).toMatchFileSnapshot('../../../testdata/transcript.txt');
});

test('--json reads standard input and prints where the game stands', () => {
  const { record, expect: expected } = cases('rules').at(-1);
  const { stdout } = cli(['replay', '-', '--json'], { input: JSON.stringify(record) });
  expect(JSON.parse(stdout)).toEqual({ ...expected, pile: 0, gardener: null });
});

test('it tells a game together, with the gardener and the pile', () => {
  const { record, expect: expected } = cases('house-rules').findLast(
    ({ expect }) => expect.gardener === 10,
  );
  const input = JSON.stringify(record);
  expect(JSON.parse(cli(['replay', '-', '--json'], { input }).stdout)).toEqual(expected);
  expect(cli(['replay', '-'], { input }).stdout).toMatch(
    /House rules: 10 carrots together[^]*stone 10\.\n[^]*nobody wins/,
  );
  expect(cli(['review', '-'], { input }).stdout).toContain(
    'With house rules the chances are estimates.',
  );
});

test('a name cannot steer the terminal', () => {
  const { record } = cases('rules')[0];
  record.players[0].name = '\u001b[2J';
  expect(cli(['replay', '-'], { input: JSON.stringify(record) }).stdout).toContain(
    '\\u001b[2J (red)',
  );
});

test.each([
  [['nowhere.json'], '', 'nowhere.json: no such file or folder'],
  [['testdata'], '', 'testdata: this is a folder, not a file'],
  [
    ['-'],
    'x'.repeat(2_000_000),
    'standard input: the file is larger than 1 MB, the limit for a game record',
  ],
  [
    ['-'],
    JSON.stringify(cases('illegal').at(-1).record),
    'standard input: action 100: the game is already over',
  ],
])('refuses %j with one line', (args, input, message) => {
  expect(cli(['replay', ...args], { input })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `error: ${message}\n`,
  });
});
