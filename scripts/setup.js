// Installs and builds whatever is missing or stale. Plain JavaScript, as it runs before anything is installed.
// With --no-build it stops at the generated sources, which are all that the unit tests need.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { BUILD_INPUTS, fingerprint, GALLERY } from './fingerprint.js';

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {string} command */
function run(command) {
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  run('npm ci --include=dev --ignore-scripts');
}

const inputs = fingerprint(BUILD_INPUTS);
/** @param {string} stamp a file in which a step has noted the inputs that it worked from */
const isFresh = (stamp) => existsSync(stamp) && readFileSync(stamp, 'utf8') === inputs;

const isBuilt = isFresh('dist/.built') && existsSync(GALLERY);
if (!isBuilt && !process.argv.includes('--no-build')) run('npm run build');
else if (!isFresh('src/inputs.generated.txt')) run('npm run --silent generate');
