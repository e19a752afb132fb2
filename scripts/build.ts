// Builds the command, the page, the PDFs, the single file's script and the gallery.
// With --quick it keeps the PDFs of the last build and compresses nothing.
import { chmodSync, cpSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { BUILD_INPUTS, fingerprint } from './fingerprint.js';
import { run } from './run.ts';

const isQuick = process.argv.includes('--quick');
const keepsPdfs = isQuick && existsSync('dist/web/print');

function empty(folder: string, keep: string): void {
  for (const name of readdirSync(folder).filter((name) => name !== keep))
    rmSync(`${folder}/${name}`, { recursive: true });
}

async function buildTheRest(): Promise<void> {
  await run('tsc -p tsconfig.build.json');
  cpSync('src/text/languages', 'dist/text/languages', { recursive: true });
  chmodSync('dist/cli/main.js', 0o755);
  await run('vite build --config scripts/single-file.config.ts');
  await run('vite build --config scripts/gallery.config.ts');
}

async function buildPage(): Promise<void> {
  // First, as the service worker lists them.
  if (!keepsPdfs) await run('tsx scripts/paper.ts');
  await run('vite build');
  if (!isQuick) await import('./compress.ts');
}

const inputs = fingerprint(BUILD_INPUTS);
if (keepsPdfs) {
  empty('dist', 'web');
  empty('dist/web', 'print');
} else rmSync('dist', { recursive: true, force: true });
await import('./generate.ts');
await Promise.all([buildPage(), buildTheRest()]);
// Written last, so that a build that was cut short counts as missing.
if (!isQuick) writeFileSync('dist/.built', inputs);
