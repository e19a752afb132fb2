import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { listen } from '../listen.ts';
import { withPreview } from './preview.ts';
import { site } from './site.ts';

const SCRIPT = 'console.log("hop");';
const root = mkdtempSync(join(tmpdir(), 'rabbit-race-'));
const folder = join(root, 'web');
const server = createServer(site(folder, async () => true));
let port;
const load = (path, headers = {}, method = 'GET') =>
  fetch(`http://127.0.0.1:${port}${path}`, { headers, method });

beforeAll(async () => {
  mkdirSync(join(folder, 'assets'), { recursive: true });
  const files = {
    'index.html': '<meta name="rabbit-race-online" content="no" />',
    'assets/app-1.js': SCRIPT,
    'assets/app-1.js.br': brotliCompressSync(SCRIPT),
    'assets/app-1.js.gz': gzipSync(SCRIPT),
    'sw.js': SCRIPT,
    'old.js': SCRIPT,
    'table.bin': Buffer.alloc(16e6),
    '../private.txt': 'private',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  port = await listen(server, '127.0.0.1', 0);
});

afterAll(() => {
  server.close();
  rmSync(root, { recursive: true });
});

test.each(['/', '/?room=abc&lang=fr', '/index.html'])('%s says that it is online', async (path) => {
  const response = await load(path);
  expect(await response.text()).toBe('<meta name="rabbit-race-online" content="yes" />');
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(response.headers.get('content-security-policy')).toMatch(/^default-src 'none'; /);
  expect(response.headers.get('content-security-policy')).not.toMatch(/unsafe|\*/);
});

test('a link’s preview has the game’s title and picture, at a whole address', () => {
  const page = readFileSync('src/web/index.html', 'utf8');
  const image = (...address) =>
    /"og:image" content="(.*)"/.exec(withPreview(page, ...address))?.[1];
  expect(withPreview(page)).toMatch(/"og:title" content="Rabbit Race".*"og:description"/s);
  expect(image('a.test', 'https://example.org/rabbits/')).toBe(
    'https://example.org/rabbits/preview.png',
  );
  expect(image('192.168.1.2:4398')).toBe('http://192.168.1.2:4398/preview.png');
  expect([image('"><script>'), image('a:99999')]).toEqual([undefined, undefined]);
});

test.each([
  ['gzip, br', 'br'],
  ['gzip', 'gzip'],
  ['identity', null],
])('a hashed file is kept for ever, and for "%s" comes as %s', async (accepted, encoding) => {
  const response = await load('/assets/app-1.js', { 'accept-encoding': accepted });
  expect(await response.text()).toBe(SCRIPT);
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(response.headers.get('content-type')).toBe('text/javascript');
  expect(response.headers.get('cache-control')).toContain('immutable');
});

test.each(['/', '/sw.js'])('%s is revalidated', async (path) => {
  const { headers } = await load(path);
  expect(headers.get('cache-control')).toBe('no-cache');
  expect((await load(path, { 'if-none-match': headers.get('etag') })).status).toBe(304);
});

test('a missing file is not cached, even one that a rebuild has just removed', async () => {
  rmSync(join(folder, 'old.js'));
  for (const path of ['/old.js', '/assets/app-2.js']) {
    const { status, headers } = await load(path);
    expect([status, headers.get('cache-control')]).toEqual([404, 'no-store']);
  }
});

test.each(['/../private.txt', '/%2e%2e/private.txt', '/%00', '/%'])(
  '%s is no file',
  async (path) => {
    const status = await new Promise((resolve) =>
      get({ host: '127.0.0.1', port, path }, (response) => resolve(response.resume().statusCode)),
    );
    expect(status).toBe(404);
  },
);

const ask = (path) => `GET ${path} HTTP/1.1\r\nHost: a\r\n\r\n`;

test.each([1, 20, 500])(
  'a client that asks %i times and hangs up leaves no file open',
  async (n) => {
    const files = [];
    const watch = (_request, response) => response.on('pipe', (file) => files.push(file));
    server.prependListener('request', watch);
    const client = connect(port, '127.0.0.1').on('error', () => {});
    client.write(ask('/table.bin').repeat(n));
    await new Promise((resolve) =>
      client.once('data', () => client.destroy()).on('close', resolve),
    );
    server.off('request', watch);
    await vi.waitFor(() => expect(files.map(({ closed }) => closed)).toEqual([true]), 60_000);
  },
);

test('requests that are sent without waiting are answered in turn', async () => {
  const client = connect(port, '127.0.0.1').setEncoding('utf8');
  client.write(['/sw.js', '/none', '/sw.js', '/healthz'].map(ask).join(''));
  let text = '';
  client.on('data', (data) => (text += data).includes('ok\n') && client.destroy());
  await once(client, 'close');
  expect(text.match(/(?<=HTTP\/1.1 )\d+/g)).toEqual(['200', '404', '200', '200']);
});

test('a file that goes missing as it is opened ends only its own download', async () => {
  writeFileSync(join(folder, 'brief.js'), SCRIPT);
  const gone = (file) => file.destroy(new Error('ENOENT'));
  server.prependOnceListener('request', (_request, response) => response.on('pipe', gone));
  await expect(load('/brief.js').then((response) => response.text())).rejects.toThrow();
  expect((await load('/sw.js')).status).toBe(200);
});

test('a backward range gets the whole file, and a POST is refused', async () => {
  expect(await (await load('/sw.js', { range: 'bytes=9-2' })).text()).toBe(SCRIPT);
  expect((await load('/', {}, 'POST')).status).toBe(405);
});
