import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { listen } from '../../src/server/listen.ts';
import { packagePath } from '../../src/node/paths.ts';

const IS_ROOT = process.getuid?.() === 0;
const CONDA_PREFIX = packagePath('node_modules/.cache/postgres');

/** A PostgreSQL of its own on a free loopback port, with its files in a temporary folder. */
export class TestPostgres {
  readonly #bin = findPostgres() ?? installPostgres();
  readonly #folder = mkdtempSync(join(tmpdir(), 'rabbit-race-pg-'));
  // PostgreSQL refuses to run as root.
  readonly #as = { cwd: this.#folder, ...(IS_ROOT && { uid: idOf('-u'), gid: idOf('-g') }) };
  #port = 0;
  #databases = 0;
  #child: ChildProcess | undefined;

  /** After `halt`, it comes back on the same port with the same data. */
  async start() {
    if (this.#port === 0) await this.#initialise();
    const settings = ['listen_addresses=127.0.0.1', 'unix_socket_directories='];
    const child = spawn(
      join(this.#bin, 'postgres'),
      ['-D', 'data', '-p', String(this.#port), ...settings.flatMap((line) => ['-c', line])],
      { ...this.#as, stdio: ['ignore', 'ignore', 'pipe'], env: { ...process.env, LC_ALL: 'C' } },
    );
    this.#child = child;
    const killOrphan = () => child.kill('SIGQUIT');
    process.once('exit', killOrphan);
    child.once('exit', () => process.off('exit', killOrphan));
    let log = '';
    child.stderr.setEncoding('utf8').on('data', (text) => (log += text));
    while (!log.includes('ready to accept connections')) {
      if (child.exitCode !== null) throw new Error(`PostgreSQL did not start:\n${log}`);
      await sleep(20);
    }
    return this;
  }

  /** Resolves to the URL of a new, empty database. */
  async newDatabase(): Promise<string> {
    const name = `rooms_${++this.#databases}`;
    await queryPostgres(this.#url('postgres'), `create database ${name}`);
    return this.#url(name);
  }

  /** Ends it at once, as a crash would. */
  async halt() {
    const child = this.#child;
    if (child?.exitCode !== null || child.signalCode !== null) return;
    child.kill('SIGQUIT');
    await once(child, 'exit');
  }

  async stop() {
    await this.halt();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #url(database: string) {
    return `postgres://rabbit@127.0.0.1:${this.#port}/${database}`;
  }

  async #initialise() {
    const { uid, gid } = this.#as;
    if (uid !== undefined && gid !== undefined) chownSync(this.#folder, uid, gid);
    const options = '-D data -U rabbit -A trust -E UTF8 --no-locale --no-sync'.split(' ');
    execFileSync(join(this.#bin, 'initdb'), options, { ...this.#as, stdio: 'pipe' });
    const probe = createServer();
    this.#port = await listen(probe, '127.0.0.1', 0);
    await once(probe.close(), 'close');
  }
}

export async function queryPostgres(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

function idOf(flag: string): number {
  return Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
}

function onPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/** The folder that holds `initdb` and `postgres`. */
function findPostgres(): string | undefined {
  const holdsBoth = (folder: string) =>
    ['initdb', 'postgres'].every((name) =>
      ['', '.exe'].some((ending) => existsSync(join(folder, name + ending))),
    );
  const setting = process.env.POSTGRES_BIN;
  if (setting && !holdsBoth(setting)) {
    throw new Error(`POSTGRES_BIN is ${setting}, which does not hold initdb and postgres`);
  }
  const versionsIn = (parent: string, pattern: RegExp) =>
    (existsSync(parent) ? readdirSync(parent) : [])
      .filter((name) => pattern.test(name))
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .map((name) => join(parent, name, 'bin'));
  const initdb = onPath('initdb') ?? onPath('initdb.exe');
  return [
    ...(setting ? [setting] : []),
    ...(initdb ? [dirname(realpathSync(initdb))] : []),
    ...versionsIn('/usr/lib/postgresql', /^\d/),
    ...versionsIn('/opt/homebrew/opt', /^postgresql/),
    ...versionsIn('/usr/local/opt', /^postgresql/),
    join(CONDA_PREFIX, 'bin'),
  ].find(holdsBoth);
}

function installPostgres(): string {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const run = (...[program, ...args]: string[]) =>
    execFileSync(program, args, { stdio: 'inherit', env });
  const conda = ['micromamba', 'mamba', 'conda'].find(onPath);
  const apt = (...prefix: string[]) => {
    run(...prefix, 'apt-get', 'update');
    run(...prefix, 'apt-get', 'install', '-y', '--no-install-recommends', 'postgresql');
  };
  if (IS_ROOT && onPath('apt-get')) apt();
  else if (conda) run(conda, 'create', '-y', '-p', CONDA_PREFIX, '-c', 'conda-forge', 'postgresql');
  else if (onPath('brew')) run('brew', 'install', 'postgresql@17');
  else if (onPath('apt-get') && onPath('sudo')) apt('sudo');

  const found = findPostgres();
  if (found) return found;
  throw new Error('The tests need PostgreSQL: install it, or set POSTGRES_BIN to its bin folder.');
}
