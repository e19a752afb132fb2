import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { renderUnicodeCompact } from 'uqr';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/node/paths.ts';
import { LIMITS } from '../../src/server/common/limits.ts';
import { findRoom } from '../../src/web/session/online/index.ts';
import { scratchFolder } from '../support/scratch.ts';
import { Device, eventually, game, ownProcess, playOn, rawSocket, refused } from './devices.ts';

const LINK = 'https://four-made-up-words.trycloudflare.com/';

// Node under that name runs the file `tunnel`. Nothing else is on the PATH, so a real cloudflared
// is never started.
const folder = scratchFolder();
if (process.platform === 'win32') copyFileSync(process.execPath, join(folder, 'cloudflared.exe'));
else symlinkSync(process.execPath, join(folder, 'cloudflared'));
const [tsx, standIn] = ['node_modules/tsx/dist/loader.mjs', 'test/server/cloudflared.ts'].map(
  (path) => JSON.stringify(pathToFileURL(packagePath(path))),
);
writeFileSync(join(folder, 'tunnel'), `import(${tsx}).then(() => import(${standIn}));`);

// No real name server is asked. The link's name comes into being after the first question for it.
const NAME_SERVERS = `import { Resolver } from 'node:dns/promises';
  let asked = 0;
  Object.assign(Resolver.prototype, {
    resolveNs: async () => ['ns.test'],
    setServers() { this.isDirect = true; },
    async resolve4(name) {
      if (name === 'ns.test') return ['127.0.0.1'];
      console.log(this.isDirect ? 'asked its zone' : 'asked a cache');
      if (asked++ === 0) throw Object.assign(new Error(), { code: 'ENOTFOUND' });
      return ['127.0.0.1'];
    },
  });`;
const nodeArgs = ['--import', `data:text/javascript,${encodeURIComponent(NAME_SERVERS)}`];

const serve = (env = {}) =>
  ownProcess({ args: ['--tunnel'], nodeArgs, cwd: folder, env: { PATH: folder, ...env } });
const edge = () => JSON.parse(readFileSync(join(folder, 'edge.json'), 'utf8'));

test('a game is played through the link, and found by its code after the next start', async () => {
  const server = await serve({ TUNNEL_NAME: 'their-own' });
  const first = edge();
  expect(first).toMatchObject({ config: 'no-autoupdate: true\n', settings: [] });
  await eventually(() => expect(server.stdout).toMatch(/through Cloudflare.*changes with each/s));
  expect(server.stdout).toContain(`${LINK}\n${renderUnicodeCompact(LINK, { border: 2 })}`);
  expect(server.stdout).toContain('link…\nasked its zone\nasked its zone\nPlay at');
  const { headers } = await fetch(server.url);
  expect(headers.get('content-security-policy')).toContain(`wss://${new URL(LINK).host}`);

  const extraHeaders = { origin: new URL(LINK).origin };
  const guest = { socket: { extraHeaders, transports: ['polling'] } };
  const devices = await game(first, { host: { socket: { extraHeaders } }, guest });
  await playOn(devices, 6);
  const { id, code, serverUrl } = devices[0].snapshot;
  expect(serverUrl).toBe(LINK);

  // Visitors are told apart, and cannot pass for somebody else.
  const find = { type: 'find', code: '0'.repeat(10) };
  const as = (extraHeaders) => rawSocket(first, {}, { extraHeaders });
  const guesser = as({ visitor: '192.0.2.7' });
  await Promise.all(Array.from({ length: LIMITS.wrongCodes.points }, () => guesser.ask(find)));
  const disguised = as({ visitor: '192.0.2.7', 'x-forwarded-for': '192.0.2.8' });
  expect(await disguised.ask(find)).toEqual(refused('too-many-codes'));
  expect(await as({ visitor: '192.0.2.8' }).ask(find)).toEqual(refused('no-such-room'));

  expect(await server.kill('SIGTERM')).toBe(0);
  await eventually(() => expect(fetch(first.url)).rejects.toThrow());
  await server.start();
  expect(await findRoom(code, new Device(edge()).options)).toEqual({ ok: true, room: id });

  // When the tunnel dies, the server says so and stops.
  process.kill(edge().pid, 'SIGKILL');
  await eventually(() => expect(server.exitCode).toBe(1));
  await eventually(() => expect(server.stderr).toContain('cloudflared has stopped. Start again'));
});

test.skipIf(process.platform === 'win32')('a link that Cloudflare drops is reported', async () => {
  const server = await serve();
  process.kill(edge().pid, 'SIGUSR2');
  await eventually(() => expect(server.stderr).toContain('has dropped the link. Start again'));
  await eventually(() => expect(server.exitCode).toBe(1));
});

test.each([
  [{ PATH: join(folder, 'none') }, /with 1: error: .*not installed; .*(brew|winget|github).*\n$/],
  [{ STAND_IN: 'offline' }, /with 1: error: .*It said: failed to request quick Tunnel.*\n$/],
])('a tunnel that cannot start is explained in one line: case %#', async (env, message) => {
  await expect(serve(env)).rejects.toThrow(message);
});
