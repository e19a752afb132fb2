import { spawnSync } from 'node:child_process';
import { packagePath } from '../../src/node/paths.ts';

export const BIN = packagePath('dist/cli/main.js');

/** Runs the built command to its end. */
export function cli(args: string[], options = {}) {
  return spawnSync(process.execPath, [BIN, ...args], { encoding: 'utf8', ...options });
}
