// A quick tunnel of Cloudflare's: a public HTTPS address that needs no account and no open port.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { UserError } from '../node/user-error.ts';

/** It stands alone in a box. An error may name api.trycloudflare.com, which is not the link. */
const LINK = /\|\s+(https:\/\/[a-z\d-]+\.trycloudflare\.com)\s+\|/;
/** The link is printed before it leads anywhere. Older releases use the second wording. */
const CONNECTED = /Registered tunnel connection|Connection \S+ registered/;
/** Cloudflare says so of a tunnel that it has dropped, and `cloudflared` then retries for ever. */
const REFUSED = /Register tunnel error.*Unauthorized/;
const MOST_REFUSALS = 3;
const CHATTER = /^\S+ (DBG|INF|WRN) |^\s*$/;
const PATIENCE_SECONDS = 60;

const INSTALL: Partial<Record<string, string>> = {
  darwin: 'run "brew install cloudflared"',
  win32: 'run "winget install --id Cloudflare.cloudflared" and open a new terminal',
};
const DOWNLOAD = 'get it from https://github.com/cloudflare/cloudflared/releases';

/**
 * Resolves to the public address of `url` once that is connected. The tunnel ends with this
 * process; if it ends before, `lost` is told why.
 */
export function openTunnel(url: string, lost: (why: string) => void): Promise<string> {
  // With the user's own settings, a quick tunnel may answer 404 to everything.
  const folder = mkdtempSync(join(tmpdir(), 'rabbit-race-'));
  const config = join(folder, 'tunnel.yml');
  writeFileSync(config, 'no-autoupdate: true\n');
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^TUNNEL_/i.test(name)),
  );
  // Its default, QUIC, needs UDP, and several releases never fall back where that is blocked.
  const protocol = process.env.TUNNEL_TRANSPORT_PROTOCOL || 'http2';
  const args = ['tunnel', '--config', config, '--protocol', protocol, '--url', new URL(url).origin];
  const child = spawn('cloudflared', args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const end = (): void => {
    // After SIGTERM it would wait half a minute for requests that have nowhere to go.
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  };
  process.once('exit', end);

  return new Promise((resolve, reject) => {
    let link: string | undefined;
    let isOpen = false;
    let complaint = '';
    let refusals = 0;
    const fail = (why: string): void => {
      clearTimeout(timer);
      end();
      if (isOpen) lost(why);
      else reject(new UserError(`--tunnel: ${why}`));
    };
    const timer = setTimeout(() => {
      const hint = 'is this machine online, and does its network let port 7844 out?';
      fail(`no connection to Cloudflare after ${PATIENCE_SECONDS} seconds; ${hint}${complaint}`);
    }, PATIENCE_SECONDS * 1000);

    // Its log is read to the end but not passed on, as it names the addresses of rooms.
    createInterface(child.stderr).on('line', (line) => {
      if (CONNECTED.test(line)) refusals = 0;
      if (isOpen && REFUSED.test(line) && ++refusals === MOST_REFUSALS)
        fail('Cloudflare has dropped the link.');
      if (isOpen) return;
      if (!CHATTER.test(line)) complaint = ` It said: ${line.trim()}`;
      link ??= LINK.exec(line)?.[1];
      if (!link || !CONNECTED.test(line)) return;
      clearTimeout(timer);
      isOpen = true;
      complaint = '';
      resolve(`${link}/`);
    });
    child.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      const how = INSTALL[process.platform] ?? DOWNLOAD;
      const missing = `Cloudflare's free program cloudflared is not installed; ${how}, then try again`;
      fail(code === 'ENOENT' ? missing : `cannot start cloudflared: ${message}`);
    });
    child.on('close', () => fail(`cloudflared has stopped.${complaint}`));
  });
}
