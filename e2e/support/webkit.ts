import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { Builder } from 'selenium-webdriver';
import { webkitPaths } from '../../scripts/browsers.ts';
import { listen } from '../../src/server/listen.ts';

async function freePort() {
  const server = createServer();
  const port = await listen(server, '127.0.0.1', 0);
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK, which shares its engine with Safari, on a screen of its own. Playwright cannot drive it. */
export async function startWebKit() {
  const { driver, browser } = webkitPaths();
  const url = `http://127.0.0.1:${await freePort()}`;
  const screen = ['--auto-servernum', '--server-args=-screen 0 1400x1400x24'];
  const child = spawn(
    'xvfb-run',
    [...screen, driver, '--host=127.0.0.1', `--port=${new URL(url).port}`],
    {
      stdio: 'ignore',
      // Its own process group, so that the screen and the browser end with it.
      detached: true,
      env: { ...process.env, LANGUAGE: 'en_GB', NO_AT_BRIDGE: '1' },
    },
  );
  const kill = () => process.kill(-child.pid, 'SIGTERM');
  try {
    await expect
      .poll(() =>
        fetch(`${url}/status`).then(
          ({ ok }) => ok,
          () => false,
        ),
      )
      .toBe(true);
    const webkit = await new Builder()
      .usingServer(url)
      .disableEnvironmentOverrides()
      .withCapabilities({
        browserName: 'MiniBrowser',
        'webkitgtk:browserOptions': { binary: browser, args: ['--automation'] },
      })
      .build();
    return { webkit, stop: () => webkit.quit().finally(kill) };
  } catch (error) {
    kill();
    throw error;
  }
}
