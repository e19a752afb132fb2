import { defineConfig, type Project } from '@playwright/test';
import { CHROMIUM_ARGS, chromiumPath, firefoxPath } from './scripts/browsers.ts';

const projects: Project[] = [
  {
    name: 'chromium',
    use: { launchOptions: { executablePath: chromiumPath(), args: CHROMIUM_ARGS } },
  },
];

const firefox = firefoxPath();
if (firefox) {
  projects.push({
    name: 'firefox',
    // These need what only Chromium can be driven to do, such as raw touches and reduced motion.
    grepInvert: /@chromium/,
    // This channel drives an ordinary Firefox, over WebDriver BiDi.
    use: {
      browserName: 'firefox',
      channel: 'moz-firefox',
      launchOptions: { executablePath: firefox },
    },
  });
} else if (process.env.TEST_WORKER_INDEX === undefined) {
  console.warn('\nNOT RUN IN FIREFOX: none was found. Install it, or set FIREFOX_PATH.\n');
}

export default defineConfig({
  testDir: 'e2e',
  workers: 2,
  forbidOnly: true,
  // Some tests must catch a passing picture, which a starved machine can miss. The report names any as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  // Only guards against hanging: no test measures speed.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: { actionTimeout: 30_000, viewport: { width: 820, height: 1180 }, locale: 'en-GB' },
  projects,
});
