import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';

export const BUILD_INPUTS = [
  'src',
  'data',
  'scripts',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
  'vite.config.ts',
  'LICENSE',
  'THIRD-PARTY-NOTICES.md',
];

/** The gallery is built here, outside `dist/`, because it is not shipped. */
export const GALLERY = 'node_modules/.cache/rabbit-race/gallery';

/** Tests are no part of a build, and generated files follow from the rest. */
const LEFT_OUT = /\.(test|generated)\./;

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return LEFT_OUT.test(path) ? [] : [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}

/**
 * @param {string[]} paths
 * @returns {string} a hash of these files and folders
 */
export function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn)) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}
