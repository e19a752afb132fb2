import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { BIN } from '../../test/support/cli.ts';
import { command } from '../../test/support/command.ts';

const RECORD = 'testdata/formats/record-1.json';
const help = (await command('--help')).stdout;
const commands = [...help.matchAll(/^ {2}(\w+) \[options\]/gm)].map(([, name]) => name);

test('--help lists the commands, and so does help', async () => {
  expect(commands).toEqual(
    expect.arrayContaining(['serve', 'print', 'replay', 'analyse', 'review', 'simulate', 'solve']),
  );
  expect((await command('help')).stdout).toBe(help);
});

test.each(commands)('%s has examples in its help, and each option in the manual', async (name) => {
  const { stdout } = await command(name, '--help');
  expect(stdout).toContain(`Examples:\n  rabbit-race ${name}`);
  const manual = readFileSync(name === 'serve' ? 'docs/hosting.md' : 'docs/cli.md', 'utf8');
  const options = [...stdout.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => flag);
  expect(options.filter((flag) => flag !== '--help' && !manual.includes(flag))).toEqual([]);
});

test('--version is that of the package', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect((await command('--version')).stdout).toBe(`${version}\n`);
});

test.each([
  [['simulat'], 'Did you mean simulate?'],
  [['analyze', 'game.json', '--json'], 'Did you mean analyse?'],
  [['simulate', '--gamess', '5'], 'Did you mean --games?'],
  [['xyzzy'], "unknown command 'xyzzy'"],
])('%j is refused with help', async (args, message) => {
  const { status, stdout, stderr } = await command(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(message);
});

test('output and errors hold no colour or other escape codes', async () => {
  for (const args of [['--help'], ['review', RECORD], ['review', '\u001b[31m'], ['\u001b[31m']]) {
    const { stdout, stderr } = await command(...args);
    expect(stdout + stderr).not.toBe('');
    expect(stdout + stderr).not.toContain('\u001b');
  }
});

test.each([['--help'], ['replay', RECORD]])('is silent when nobody reads %s', async (...args) => {
  const child = spawn(process.execPath, [BIN, ...args]);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
});
