import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, cli } from '../../../test/support/cli.ts';
import { command } from '../../../test/support/command.ts';
import { scratchFolder } from '../../../test/support/scratch.ts';
import { simulate } from '../../index.ts';

const cwd = scratchFolder();
const run = (line) => command('simulate', ...line.split(' '));
const json = async (line) => JSON.parse((await run(`${line} --json`)).stdout);

test('a seed gives the same result on any number of threads, and in the library', async () => {
  const expected = await simulate({ players: ['random', 'easy'], games: 350, seed: 5 });
  const line = '--players random,easy --games 350';
  for (const threads of [1, 2, 3])
    expect(await json(`${line} --seed 5 --threads ${threads}`)).toEqual(expected);
  expect((await json(`${line} --seed 6 --threads 1`)).meanRolls).not.toBe(expected.meanRolls);
});

test('prints a table, and no progress into a pipe', () => {
  const args = ['simulate', '--players', 'Nearest, perfect', '--games', '1,000', '--threads', '1'];
  const { stdout, stderr } = cli(args);
  expect(stdout).toMatch(/^1,000 games with seed 1\./);
  expect(stdout).toMatch(/^nearest +\d+\.\d\d% +[\d.]+% to [\d.]+% +[\d.]+$/m);
  expect(stderr).toBe('');
});

test('the example bot beats nearest', async () => {
  const { players } = await json(
    '--players examples/lucky-bot.js,nearest --games 5000 --threads 1',
  );
  expect(players[0].bot).toBe('examples/lucky-bot.js');
  expect(players[0].interval[0]).toBeGreaterThan(0.52);
});

test.each([
  ['throws.mjs', 'export default () => { throw new Error("oops") }', 'threw Error: oops\nIt saw {'],
  ['illegal.mjs', 'export default () => "fly"', 'chose "fly", but the choices were one-die, two'],
  ['writes.cjs', 'module.exports = (v) => { v.carrots[0] = 8 }', 'changed "carrots" in its view'],
  ['async.mjs', 'export default async () => { throw 1 }', 'it cannot be async'],
  ['named.mjs', 'export const bot = () => "one-die"', 'must export its bot as the default'],
  ['syntax.mjs', 'export default (', 'the bot does not load: SyntaxError'],
  ['imports.mjs', 'import "./gone.mjs"', 'the bot does not load: Error [ERR_MODULE_NOT_FOUND]'],
  ['exits.mjs', 'export default () => process.exit()', 'a bot may not call process.exit'],
  ['missing.mjs', null, 'no such file'],
])('names the fault of the bot in %s', async (file, source, message) => {
  if (source) writeFileSync(join(cwd, file), source);
  const { status, stdout, stderr } = await command(
    'simulate',
    '--players',
    `easy,${join(cwd, file)}`,
    '--games',
    '1',
  );
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^error: /);
  expect(stderr).toContain(file);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each([
  ['--players easy', 'the number of players must be a whole number from 2 to 4, not 1'],
  ['--players easy,easy,easy,easy,easy', 'from 2 to 4, not 5'],
  ['--players easy,perfcet', 'there is no bot "perfcet"; choose easy, nearest, perfect, random'],
  ['--games 0', 'from 1 to 1,000,000,000'],
  ['--games 1e10', 'from 1 to 1,000,000,000'],
  ['--games 1,5', 'Give a whole number'],
  ['--seed 1.5', 'from 0 to 4,294,967,295'],
  ['--game long', 'Choose from short, whole, together'],
  ['--threads 65', 'from 1 to 64'],
])('refuses %s', async (line, message) => {
  const { status, stderr } = await run(line);
  expect(status).toBe(1);
  expect(stderr).toContain(message);
});

test('all that a bot logs is shown, also before it fails', () => {
  const source = 'let n = 0; export default () => { while (n < 500) console.log(++n); }';
  writeFileSync(join(cwd, 'logs.mjs'), source);
  const { stdout } = cli(['simulate', '--players', 'easy,logs.mjs', '--games', '1'], { cwd });
  expect(stdout.trim().split('\n')).toHaveLength(500);
});

test.each([
  ['stdout', 'log'],
  ['stderr', 'error'],
])('ends when a bot logs to a closed %s', async (stream, method) => {
  const source = `export default (v) => (console.${method}(1), v.dice[0] ? 'clockwise' : 'one-die')`;
  writeFileSync(join(cwd, 'chatty.mjs'), source);
  const args = [BIN, 'simulate', '--players', 'easy,chatty.mjs'];
  const child = spawn(process.execPath, args, { cwd, timeout: 60_000 });
  child[stream].destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('--game plays the short game and the game together', async () => {
  const line = '--players nearest,nearest --games 200 --threads 1 --game';
  const [short, together] = [await json(`${line} short`), await json(`${line} Together`)];
  expect(short.players[0].meanCarrots + short.players[1].meanCarrots).toBeCloseTo(5);
  expect(together).toMatchObject({ game: 'together', tieShare: 0 });
  expect(together.players.map(({ winShare }) => winShare)).toEqual(
    Array(2).fill(expect.closeTo(0.8, 0.8)),
  );
});
