// Stands in for `cloudflared tunnel`: it logs as that does, and is a real proxy, on loopback.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startProxy } from '../support/proxy.ts';

const HOST = 'four-made-up-words.trycloudflare.com';
const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { url: text, config: text, protocol: text } });
const log = (message, level = 'INF') => console.error(`2026-01-01T12:00:00Z ${level} ${message}`);

// The real one outlasts a first signal while requests are under way.
process.on('SIGTERM', () => {});
log('See the terms (https://www.cloudflare.com/website-terms/)');
log('Requesting new quick Tunnel on trycloudflare.com...');
if (process.env.STAND_IN === 'offline') {
  console.error('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF');
  process.exit(1);
}
log(`|  https://${HOST}       |`);

// The network blocks UDP. Several releases then try QUIC for ever, even when told `auto`.
while (values.protocol !== 'http2') {
  log('Failed to dial a quic connection error="timeout: no recent network activity"', 'ERR');
  await sleep(1000);
}

const proxy = await startProxy(
  { port: Number(new URL(values.url).port) },
  {
    // Cloudflare adds the visitor to whatever they claim.
    rewrite: (headers) => ({
      ...headers,
      host: HOST,
      'x-forwarded-for': [headers['x-forwarded-for'], headers.visitor ?? '192.0.2.1'].join(),
    }),
  },
);
const settings = Object.keys(process.env).filter((name) => name.startsWith('TUNNEL_'));
const config = readFileSync(values.config, 'utf8');
writeFileSync('edge.json', JSON.stringify({ url: proxy.url, pid: process.pid, config, settings }));
const registered = () => log('Registered tunnel connection connIndex=0 protocol=http2');
const refused = () =>
  log('Register tunnel error from server side error="Unauthorized: Tunnel not found"', 'ERR');

// A new tunnel may be refused until all of Cloudflare knows it, and so may one that reconnects.
for (const step of [
  refused,
  refused,
  refused,
  registered,
  refused,
  refused,
  registered,
  refused,
  registered,
])
  step();
process.on('SIGUSR2', () => setInterval(refused, 20));
