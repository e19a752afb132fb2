import { defineConfig, type Project } from '@playwright/test';
import { CHROMIUM_ARGS, firefoxPath, lightChromiumPath, webkitPaths } from './scripts/browsers.ts';

const WEBKIT = 'webkit.spec.ts';

function warn(words: string): void {
  if (process.env.TEST_WORKER_INDEX === undefined) console.warn(`\n${words}\n`);
}

const projects: Project[] = [
  {
    name: 'chromium',
    testIgnore: WEBKIT,
    use: {
      // The same layout in a quarter of the pixels, which are all drawn by the processor.
      deviceScaleFactor: 0.5,
      launchOptions: {
        executablePath: lightChromiumPath(),
        args: [...CHROMIUM_ARGS, '--disable-gpu', '--in-process-gpu'],
      },
    },
  },
];

const firefox = firefoxPath();
if (firefox) {
  projects.push({
    name: 'firefox',
    testIgnore: WEBKIT,
    // One test of each thing that engines differ in. FIREFOX=all adds every test that it can be driven through.
    ...(process.env.FIREFOX === 'all' ? { grepInvert: /@chromium/ } : { grep: /@everywhere/ }),
    // This channel drives an ordinary Firefox, over WebDriver BiDi.
    use: {
      browserName: 'firefox',
      channel: 'moz-firefox',
      launchOptions: {
        executablePath: firefox,
        firefoxUserPrefs: { 'ui.prefersReducedMotion': 1 },
      },
    },
  });
} else warn('NOT RUN IN FIREFOX: none was found. Install it, or set FIREFOX_PATH.');

if (webkitPaths()) projects.push({ name: 'webkit', testMatch: WEBKIT, fullyParallel: false });
else
  warn('NOT RUN IN WEBKIT: it needs Linux, with the packages webkit2gtk-driver, xvfb and xauth.');

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/gallery.ts',
  snapshotPathTemplate: 'e2e/pictures/{arg}{ext}',
  fullyParallel: true,
  workers: 4,
  forbidOnly: true,
  // Some tests must catch a passing picture, which a starved machine can miss. The report names any as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  // Only guards against hanging: no test measures speed.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    viewport: { width: 820, height: 1180 },
    locale: 'en-GB',
    // Each device would download the whole game for offline use. The tests of that allow it.
    serviceWorkers: 'block',
    // Without a graphics card, animation takes most of the processor. The tests of it allow it.
    reducedMotion: 'reduce',
  },
  projects,
});
