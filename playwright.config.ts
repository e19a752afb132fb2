// The browser tests of `npm test`, in Chromium.
import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS, lightChromiumPath } from './scripts/browsers.ts';

/** What runs only in `npm run test:full`: whole files by their name, and single tests by a tag. */
export const FULL = /\.full\.spec\.ts|@full/;

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/gallery.ts',
  snapshotPathTemplate: 'e2e/pictures/{arg}{ext}',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Only guards against hanging: no test measures speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    viewport: { width: 820, height: 1180 },
    locale: 'en-GB',
    // Each device would download the whole game for offline use. The tests of that allow it.
    serviceWorkers: 'block',
    // Without a graphics card, animation takes most of the processor. The tests of it allow it.
    reducedMotion: 'reduce',
  },
  projects: [
    {
      name: 'chromium',
      grepInvert: FULL,
      use: {
        launchOptions: {
          executablePath: lightChromiumPath(),
          args: [...CHROMIUM_ARGS, '--disable-gpu', '--in-process-gpu'],
        },
      },
    },
  ],
});
