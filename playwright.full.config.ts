// The browser tests of `npm run test:full`: WebKit, Firefox, and the exhaustive ones in Chromium.
import { defineConfig, type Project } from '@playwright/test';
import base, { FULL } from './playwright.config.ts';
import { firefoxPath, webkitPaths } from './scripts/browsers.ts';

const WEBKIT = 'webkit.full.spec.ts';

/** CI must run every browser. Elsewhere, one that cannot be installed is left out with a notice. */
function missing(words: string): void {
  if (process.env.CI) throw new Error(words);
  if (process.env.TEST_WORKER_INDEX === undefined) console.warn(`\n${words}\n`);
}

const projects: Project[] = [];

// WebKit's tests share one browser and so one worker. They go first, to run beside the others.
if (webkitPaths()) projects.push({ name: 'webkit', testMatch: WEBKIT, fullyParallel: false });
else missing('NOT RUN IN WEBKIT: it needs Linux, with webkit2gtk-driver, xvfb and xauth.');

const firefox = firefoxPath();
if (firefox) {
  projects.push({
    name: 'firefox',
    testIgnore: '*.full.spec.ts',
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
} else missing('NOT RUN IN FIREFOX: none was found. Install it, or set FIREFOX_PATH.');

projects.push({ ...base.projects?.[0], grep: FULL, grepInvert: [], testIgnore: WEBKIT });

export default defineConfig({ ...base, projects });
