import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { afterAll, expect, test } from 'vitest';
import { Device, eventually, ownServer } from '../../../test/server/devices.ts';
import { cli } from '../../../test/support/cli.ts';
import { lanAddress } from '../../server/listen.ts';

const home = mkdtempSync(join(tmpdir(), 'rabbit-race-'));
afterAll(() => rmSync(home, { recursive: true }));

/** For a `serve` that ends by itself. Its user's folders are all inside `home`. */
function serve(args: string[], DATABASE_URL?: string, variables = {}) {
  const folders = { HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
  const env = { ...process.env, ...folders, DATABASE_URL, ...variables };
  return cli(['serve', '--port', '0', ...args], { env, cwd: home, timeout: 60_000 });
}

function expectRefusal({ status, stderr }, message: string) {
  expect(status).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr.trim().split('\n')).toHaveLength(1);
}

test.each([
  [['--port', '65536'], 'A port is a whole number from 0 to 65535'],
  [['--port', '80a'], 'A port is a whole number'],
  [['--port', ''], 'A port is a whole number'],
  [['--max-rooms', '-1'], 'must be a whole number'],
  [['--public-url', 'example.org'], 'must be a whole address'],
  [['--trust-proxy', 'yes'], '--trust-proxy: invalid IP address: yes'],
  [['--lan', '--host', '127.0.0.1'], "cannot be used with option '--lan'"],
  [['--tunnel', '--public-url', 'https://a.org'], "'--tunnel' cannot be used with"],
  [['--embed-in', 'a.org; script-src *'], 'is not a site'],
  [['--embed-in', '*'], 'is not a site'],
  [['--data', ''], 'must not be empty'],
  [['--data', '.'], 'this is a folder, not a file'],
])('%j is refused in one line', (args, message) => {
  expectRefusal(serve(args), message);
});

test('a file that is no database is refused and left as it is', () => {
  const text = 'A shopping list.\n'.repeat(50);
  writeFileSync(join(home, 'list.txt'), text);
  expectRefusal(serve(['--data', 'list.txt']), 'list.txt: file is not a database');
  expectRefusal(serve(['--data', 'list.txt/rooms.db']), 'a file stands where a folder is needed');
  expect(readFileSync(join(home, 'list.txt'), 'utf8')).toBe(text);
});

test('a database whose own description is damaged is refused', () => {
  const bytes = readFileSync('testdata/formats/rooms-2.db');
  bytes[bytes.indexOf('unjoined')] = 0xff;
  writeFileSync(join(home, 'damaged.db'), bytes);
  expectRefusal(serve(['--data', 'damaged.db']), 'damaged.db: the file is damaged');
});

test('a DATABASE_URL that does not work is named, without its password', () => {
  expectRefusal(serve([], 'mysql://rooms'), 'must begin with postgres://');
  const result = serve([], `postgres://me:secret@/rooms?host=${encodeURIComponent(home)}`);
  expectRefusal(result, 'cannot use the database at DATABASE_URL');
  expect(result.stderr).not.toContain('secret');
});

test("a busy port gets a clear message, and by default the rooms are in the user's folder", async () => {
  const { port } = await ownServer();
  expectRefusal(serve(['--port', String(port)]), `port ${port} is already in use`);
  const file = readdirSync(home, { recursive: true }).find((name) => name.endsWith('rooms.db'));
  expect(file).toContain('rabbit-race');
  if (process.platform !== 'win32') expect(statSync(join(home, file)).mode & 0o077).toBe(0);
});

test('a second server on the same file is refused, and a killed one leaves no lock', async () => {
  const first = await ownServer();
  expectRefusal(serve(['--data', first.data]), 'in use by another Rabbit Race server');
  const { link } = await new Device(first).create();
  await first.restart();
  expect((await new Device(first).open(link.id)).snapshot.id).toBe(link.id);
});

test('options come from the environment too, and a flag wins', async () => {
  const env = {
    PORT: 'overruled',
    RABBIT_RACE_PUBLIC_URL: 'https://example.org/rabbits',
    RABBIT_RACE_LAN: 'false',
    RABBIT_RACE_EMBED_IN: '',
  };
  const server = await ownServer({ env });
  expect((await new Device(server).create()).snapshot.serverUrl).toBe(
    'https://example.org/rabbits/',
  );
  expect(JSON.parse(server.stderr).host).toBe('127.0.0.1');
  expectRefusal(serve([], undefined, { RABBIT_RACE_MAX_ROOMS: 'x' }), 'RABBIT_RACE_MAX_ROOMS');
  expectRefusal(cli(['serve'], { env: { ...process.env, PORT: '80a' } }), "from env 'PORT'");
});

test("without SQLite's driver it says why, and serves the game for one device", async () => {
  const onArm = `for (const [key, value] of [['platform', 'win32'], ['arch', 'arm64']])
    Object.defineProperty(process, key, { value })`;
  const nodeArgs = ['--import', `data:text/javascript,${encodeURIComponent(onArm)}`];
  const server = await ownServer({ nodeArgs });
  await eventually(() => expect(server.stdout).toMatch(/online play is off.*libsql.*win32 arm64/));
  const page = await (await fetch(server.url)).text();
  expect(page).toMatch(/rabbit-race-online"\s+content="no"/);
  expect((await fetch(`${server.url}healthz`)).status).toBe(503);
  expect(await server.kill('SIGTERM')).toBe(0);
  expect(server.stderr).not.toMatch(/error/i);
});

test('it listens on loopback alone, unless --lan opens it and shows the address', async () => {
  const [closed, open] = await Promise.all([ownServer(), ownServer({ args: ['--lan'] })]);
  await eventually(() => {
    expect([closed, open].map(({ stderr }) => JSON.parse(stderr).host)).toEqual([
      '127.0.0.1',
      '0.0.0.0',
    ]);
  });
  const address = lanAddress();
  const url = address ? `http://${address}:${open.port}/` : null;
  const shown = url ? `${url}\n${renderUnicodeCompact(url, { border: 2 })}` : 'on no network';
  await eventually(() => expect(open.stdout).toContain(shown));
  expect((await new Device(open).create()).snapshot.serverUrl).toBe(url);
});
