import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** These run the built command, server or package. */
const BUILT = ['src/cli/**/*.test.ts', 'test/server/*.test.ts', 'test/package.test.ts'];

export default defineConfig({
  test: {
    // Only a guard against hanging: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The server's tests mostly wait.
    maxWorkers: 3,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,scripts,test}/**/*.test.ts'],
          exclude: BUILT,
          // The example bots import the package by its name.
          alias: { 'rabbit-race': fileURLToPath(new URL('src/index.ts', import.meta.url)) },
        },
      },
      { extends: true, test: { name: 'built', include: BUILT } },
    ],
  },
});
