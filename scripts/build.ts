import { execSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';

const STEPS = [
  'tsx scripts/icons.ts',
  'tsc -p tsconfig.build.json',
  'vite build',
  'tsx scripts/licences.ts',
  'tsx scripts/paper.ts',
  'tsx scripts/compress.ts',
];

rmSync('dist', { recursive: true, force: true });
try {
  for (const step of STEPS) execSync(step, { stdio: 'inherit' });
} catch {
  // The step has printed its own error.
  process.exit(1);
}
chmodSync('dist/cli/main.js', 0o755);
// Written last, so that a build that was cut short counts as missing.
writeFileSync('dist/.built', '');
