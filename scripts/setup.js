// Installs and builds whatever is missing or stale. Plain JavaScript, as it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const BUILD_INPUTS = ['src', 'data', 'scripts', 'package.json', 'vite.config.ts'];

/**
 * @param {string} path
 * @returns {number} when it, or anything inside it, last changed; 0 if it is missing
 */
function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

/** @param {string} command */
function run(command) {
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  run('npm ci --include=dev --ignore-scripts');
}
if (changedAt('dist/.built') < Math.max(...BUILD_INPUTS.map(changedAt))) run('npm run build');
