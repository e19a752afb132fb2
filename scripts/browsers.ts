import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Keeps Chromium from calling home, and lets `tablet.test` stand for a plain http machine nearby. */
export const CHROMIUM_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--no-proxy-server',
  '--host-resolver-rules=MAP tablet.test 127.0.0.1',
];

function find(setting: string, names: string[]): string | undefined {
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen))
    throw new Error(`${setting} names ${chosen}, which is not there.`);
  return chosen || onPath(names);
}

function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function run(command: string): void {
  spawnSync(command, { stdio: 'inherit', shell: true });
}

/** Only where that needs no password: as root on Debian and its kin. */
function installFromDebian(packages: string): void {
  if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) return;
  run(`apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y ${packages}`);
}

/** The Chromium at `CHROMIUM_PATH` or on the PATH; one is installed if there is none. */
export function chromiumPath(): string {
  const look = (): string | undefined =>
    find('CHROMIUM_PATH', ['chromium', 'chromium-browser', 'google-chrome']) ??
    [chromium.executablePath()].find(existsSync);
  if (!look()) installFromDebian('chromium');
  if (!look()) run('npx playwright install chromium');
  const path = look();
  if (!path) throw new Error('Chromium could not be installed. Install it, or set CHROMIUM_PATH.');
  return path;
}

/** Likewise for `FIREFOX_PATH`, but `undefined` if none can be had. */
export function firefoxPath(): string | undefined {
  const look = (): string | undefined => find('FIREFOX_PATH', ['firefox-esr', 'firefox']);
  if (!look()) installFromDebian('firefox-esr');
  return look();
}

/** WebKitGTK's driver and browser, which run under Xvfb; `undefined` if they cannot be had. */
export function webkitPaths(): { driver: string; browser: string } | undefined {
  const look = (): ReturnType<typeof webkitPaths> => {
    const driver = find('WEBKIT_DRIVER_PATH', ['WebKitWebDriver']);
    const browser = ['/usr/lib/x86_64-linux-gnu', '/usr/lib/aarch64-linux-gnu', '/usr/libexec']
      .flatMap((lib) =>
        ['webkit2gtk-4.1', 'webkitgtk-6.0', 'webkit2gtk-4.0'].map((name) =>
          join(lib, name, 'MiniBrowser'),
        ),
      )
      .find(existsSync);
    const screen = ['xvfb-run', 'xauth'].every((name) => onPath([name]));
    return driver && browser && screen ? { driver, browser } : undefined;
  };
  if (!look()) installFromDebian('webkit2gtk-driver xvfb xauth');
  return look();
}

/** Chromium without its windows, where Debian has it: the same engine, and twice as quick to open a page. */
export function lightChromiumPath(): string {
  const look = (): string | undefined => find('CHROMIUM_PATH', ['chromium-headless-shell']);
  if (!look())
    installFromDebian('--no-install-recommends chromium-headless-shell fonts-liberation');
  return look() ?? chromiumPath();
}
