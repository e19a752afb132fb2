import { exec, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import sirv from 'sirv';
import { build } from 'vite';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../src/node/paths.ts';
import { addLanguages, CZECH_TITLE } from './support/added-languages.ts';
import { readPdf } from './support/pdf.ts';
import { scratchFolder } from './support/scratch.ts';

/** An install from git fetches the tools and builds the package anew. */
const INSTALLING = 15 * 60_000;
const scratch = scratchFolder();
const source = join(scratch, 'source');

// As in a user's shell: without what `npm test` and Vitest add, and without a database.
const INHERITED =
  /^(npm_(package|lifecycle|config_local_prefix)|git_|vitest|node_env|database_url|path$)/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

/** On Windows, npm, npx and a package's commands are batch files, which only a shell can start. */
async function run(cwd, command, ...args) {
  const isBatch = process.platform === 'win32' && !['git', process.execPath].includes(command);
  // A quoted name would keep a batch file on the PATH from finding its own folder.
  const line = [command, ...args].map((word) => (/^\w+$/.test(word) ? word : `"${word}"`));
  const running = isBatch
    ? promisify(exec)(line.join(' '), { cwd, env })
    : promisify(execFile)(command, args, { cwd, env });
  return (await running).stdout;
}

// From a git URL, npm installs the tools, builds, packs as `npm pack` does, and installs that.
beforeAll(async () => {
  const filter = (path) => !['node_modules', 'dist', '.git'].includes(basename(path));
  for (const entry of readdirSync(packagePath('')).filter(filter)) {
    cpSync(packagePath(entry), join(source, entry), { recursive: true, filter });
  }
  addLanguages(source);
  const identity = ['user.name=Test', 'user.email=test@example.org', 'commit.gpgsign=false'];
  await run(source, 'git', 'init');
  await run(source, 'git', 'add', '.');
  await run(source, 'git', ...identity.flatMap((pair) => ['-c', pair]), 'commit', '-qm', 'Copy');
  await run(source, 'git', 'clean', '-fdxq');
});

const USES_LIBRARY = `
import { analyse, deal, replay, simulate, view, type Bot } from 'rabbit-race';

const state = replay(deal([{ rabbit: 'red' }, { rabbit: 'blue' }]));
const mine: Bot = ({ phase }) => (phase === 'roll' ? 'two-dice' : 'clockwise');
// @ts-expect-error: were the types lost, anything would pass.
export const wrong: Bot = () => 'fly';
const { exact, winChance } = await analyse(view(state));
const { players } = await simulate({ players: ['perfect', mine], games: 20 });
console.log(exact, winChance?.toFixed(3), players[0].winShare > 0.9);
`;

describe('installed from a git URL', () => {
  const project = join(scratch, 'project');
  const cwd = join(project, 'elsewhere');
  const bin = join(project, 'node_modules/.bin/rabbit-race');
  const json = async (...args) => JSON.parse(await run(cwd, bin, ...args, '--json'));

  beforeAll(async () => {
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
    await run(project, 'npm', 'install', `git+${pathToFileURL(source).href}`);
    cpSync(packagePath('testdata/formats/record-1.json'), join(cwd, 'game.json'));
    cpSync(packagePath('examples/lucky-bot.js'), join(cwd, 'lucky-bot.js'));
    writeFileSync(join(cwd, 'main.ts'), USES_LIBRARY);
  }, INSTALLING);

  test('the package holds only what it needs at run time', () => {
    const installed = join(project, 'node_modules/rabbit-race');
    const entries = readdirSync(installed).filter((name) => name !== 'node_modules');
    expect(entries.sort().join(' ')).toBe(
      'LICENSE README.md THIRD-PARTY-NOTICES.md data dist package.json',
    );
    const built = readdirSync(join(installed, 'dist'), { recursive: true });
    expect(built).toEqual(
      expect.arrayContaining([join('cli', 'main.js'), 'index.d.ts', join('web', 'index.html')]),
    );
    expect(built.filter((path) => /\.test\.|\.map$|(?<!\.d)\.tsx?$|\.built/.test(path))).toEqual(
      [],
    );
  });

  test('npx finds it', async () => {
    const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
    expect(await run(cwd, 'npx', '--no', '--', 'rabbit-race', '--version')).toBe(`${version}\n`);
  });

  test('with no command it serves the game', async () => {
    const args = ['--port', '0', '--data', 'rooms.db'];
    // With no shell between: on Windows, ending that would leave the server running.
    const main = join(project, 'node_modules/rabbit-race/dist/cli/main.js');
    const stdio = ['ignore', 'pipe', 'ignore'];
    const server = spawn(process.execPath, [main, ...args], { cwd, env, stdio });
    const closed = once(server, 'close');
    onTestFinished(async () => void (server.kill(), await closed));
    let url;
    for await (const line of createInterface(server.stdout)) {
      if ((url = /Play at (\S+)/.exec(line)?.[1])) break;
    }
    server.stdout.resume();
    expect((await fetch(new URL('healthz', url))).status).toBe(200);
    const page = await (await fetch(url)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
    expect(script.headers.get('content-type')).toContain('javascript');
  });

  test('every other command works', async () => {
    expect(await json('replay', 'game.json')).toMatchObject({ phase: 'over' });
    expect(await json('analyse', 'game.json')).toMatchObject({ exact: true });
    expect(await json('review', 'game.json')).toMatchObject({ finished: true });
    const games = await json('simulate', '--players', 'perfect,./lucky-bot.js', '--games', '200');
    expect(games).toMatchObject({ games: 200, players: [{}, { bot: './lucky-bot.js' }] });
    await run(cwd, bin, 'print', '--paper', 'letter', '-o', 'game.pdf');
    expect(readFileSync(join(cwd, 'game.pdf'), 'latin1')).toMatch(/^%PDF-.*FontFile.*%%EOF/s);
  });

  test('it writes the site and the single file', async () => {
    await run(cwd, bin, 'site', '-o', 'public');
    expect(readdirSync(join(cwd, 'public'))).toEqual(
      expect.arrayContaining(['index.html', 'sw.js']),
    );
    await run(cwd, bin, 'site', '--single-file', '--lang', 'cs', '-o', 'hra.html');
    expect(readFileSync(join(cwd, 'hra.html'), 'utf8')).toContain(CZECH_TITLE);
  });

  test('a language that was added as a file is on paper too', async () => {
    const pdf = readFileSync(
      join(project, 'node_modules/rabbit-race/dist/web/print/rabbit-race-cs-CZ-a4.pdf'),
    );
    const letters = (text) => text.replace(/\s/g, '');
    expect(letters((await readPdf(pdf))[0].text)).toContain(letters(CZECH_TITLE));
    await run(cwd, bin, 'print', '--lang', 'cs', '-o', 'polish.pdf');
    expect(readFileSync(join(cwd, 'polish.pdf')).equals(pdf)).toBe(true);
  });

  test('the library has types, and runs in Node', async () => {
    const tsc = [packagePath('node_modules/typescript/bin/tsc'), 'main.ts', '--strict'];
    const options = ['--target', 'es2022', '--typeRoots', 'none'];
    const bundler = ['--module', 'esnext', '--moduleResolution', 'bundler', '--noEmit'];
    await run(cwd, process.execPath, ...tsc, ...options, ...bundler);
    await run(cwd, process.execPath, ...tsc, ...options, '--module', 'nodenext');
    expect(await run(cwd, process.execPath, 'main.js')).toBe('true 0.517 true\n');
  });

  test('the library bundles for a browser, and then fetches its table', async () => {
    const outDir = join(project, 'bundle');
    const fetched = [];
    const site = createServer((request, response) => {
      fetched.push(request.url);
      sirv(outDir)(request, response);
    });
    await once(site.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void site.close());

    const warnings = [];
    const onwarn = ({ message }) => warnings.push(message);
    const output = { entryFileNames: 'main.js' };
    await build({
      configFile: false,
      logLevel: 'error',
      root: cwd,
      base: `http://127.0.0.1:${site.address().port}/`,
      build: { outDir, rolldownOptions: { input: join(cwd, 'main.ts'), output, onwarn } },
    });
    // Such as a Node module that had to be left out.
    expect(warnings).toEqual([]);
    expect(await run(outDir, process.execPath, 'main.js')).toBe('true 0.517 true\n');
    expect(fetched).toEqual([expect.stringMatching(/chances.*\.bin$/)]);
  });
});
