import { exec } from 'node:child_process';
import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { BUILD_INPUTS, fingerprint } from './fingerprint.js';

function run(command: string): Promise<void> {
  return new Promise((resolve) => {
    exec(command, (error, stdout, stderr) => {
      process.stderr.write(stdout + stderr);
      // The step has printed its own error.
      if (error) process.exit(1);
      resolve();
    });
  });
}

const inputs = fingerprint(BUILD_INPUTS);
rmSync('dist', { recursive: true, force: true });
await import('./generate.ts');
await Promise.all([
  run('tsc -p tsconfig.build.json').then(() => import('./paper.ts')),
  run('vite build').then(() => import('./compress.ts')),
]);
cpSync('src/text/languages', 'dist/text/languages', { recursive: true });
chmodSync('dist/cli/main.js', 0o755);
// Written last, so that a build that was cut short counts as missing.
writeFileSync('dist/.built', inputs);
