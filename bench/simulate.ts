// Games a second between two `nearest` bots, beside the same game written for boardgame.io.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { columns } from '../src/cli/columns.ts';
import { packagePath } from '../src/node/paths.ts';
import { begin, CORES, median, timeCommand } from './built.ts';

const BASELINE = packagePath('bench/boardgame-io');
const ROUNDS = 3;
const BASELINE_SECONDS = 4;
const GAMES_PER_THREAD = 400_000;

interface Run {
  readonly games: number;
  readonly seconds: number;
  readonly meanRolls: number;
}

function baseline(): Run {
  const output = execFileSync(
    process.execPath,
    ['--import', 'tsx', 'play.ts', `${BASELINE_SECONDS}`],
    { cwd: BASELINE, encoding: 'utf8', env: { ...process.env, NODE_ENV: 'production' } },
  );
  return JSON.parse(output) as Run;
}

function ours(threads: number): Run {
  const options = `--players nearest,nearest --games ${GAMES_PER_THREAD * threads} --threads ${threads}`;
  const { output, seconds } = timeCommand('simulate', ...options.split(' '));
  return { ...(output as Run), seconds };
}

if (!existsSync(`${BASELINE}/node_modules/boardgame.io`)) {
  execSync('npm ci --ignore-scripts', { cwd: BASELINE, stdio: 'inherit' });
}
begin();

const entrants = [
  { name: 'boardgame.io, 1 thread', play: baseline },
  ...[...new Set([1, CORES])].map((threads) => ({
    name: `rabbit-race, ${threads} thread${threads > 1 ? 's' : ''}`,
    play: () => ours(threads),
  })),
];
// Taking turns spreads any other load on the machine over all of them.
const rounds = Array.from({ length: ROUNDS }, () => entrants.map(({ play }) => play()));
const rates = entrants.map((_, i) => median(rounds.map((runs) => runs[i].games / runs[i].seconds)));
const rows = entrants.map(({ name }, i) => [
  name,
  rates[i].toFixed(0),
  (rates[i] / rates[0]).toFixed(0),
  rounds[0][i].meanRolls.toFixed(1),
]);
const head = [`Median of ${ROUNDS}`, 'Games a second', 'Times', 'Rolls a game'];
console.log(['', ...columns([head, ...rows])].join('\n'));
