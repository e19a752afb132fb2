// Stands in for `cloudflared tunnel`: it logs as that does, and is a real proxy, on loopback.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { startProxy } from '../support/proxy.ts';

const HOST = 'four-made-up-words.trycloudflare.com';
const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { url: text, config: text } });
const log = (message) => console.error(`2026-01-01T12:00:00Z INF ${message}`);

// The real one outlasts a first signal while requests are under way.
process.on('SIGTERM', () => {});
log('See the terms (https://www.cloudflare.com/website-terms/)');
log('Requesting new quick Tunnel on trycloudflare.com...');
if (process.env.STAND_IN === 'offline') {
  console.error('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF');
  process.exit(1);
}
log(`|  https://${HOST}       |`);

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
log('Registered tunnel connection connIndex=0 protocol=quic');
