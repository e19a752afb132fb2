// The benchmarks measure the built package, as a user runs it.
import { execFileSync, spawnSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { packagePath } from '../src/node/paths.ts';

export const CORES = availableParallelism();

/** Builds the package if it is stale, and says what the figures are measured on. */
export function begin(): void {
  execFileSync(process.execPath, ['scripts/setup.js'], { cwd: packagePath(''), stdio: 'inherit' });
  const load = loadavg()[0].toFixed(2);
  console.log(`${cpus()[0].model}, ${CORES} cores, Node ${process.version}, load average ${load}`);
}

const REPORT_MEMORY = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

/** Runs a command with `--json`. Its time includes starting Node and the threads. */
export function timeCommand(...args: string[]): {
  output: unknown;
  seconds: number;
  megabytes: number;
} {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_MEMORY, packagePath('dist/cli/main.js'), ...args, '--json'],
    { encoding: 'utf8' },
  );
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(stderr);
  const kilobytes = Number(stderr.trim().split('\n').at(-1));
  return { output: JSON.parse(stdout), seconds, megabytes: Math.round(kilobytes / 1024) };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
