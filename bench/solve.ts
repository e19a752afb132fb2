// The whole solve on one thread beside all, then what the solver costs during a game.
import { pathToFileURL } from 'node:url';
import { columns } from '../src/cli/columns.ts';
import { deal, botMove, Match } from '../src/match/index.ts';
import { packagePath } from '../src/node/paths.ts';
import { seededRandom } from '../src/random/index.ts';
import { RABBITS } from '../src/rules/index.ts';
import { begin, CORES, median, timeCommand } from './built.ts';

const RUNS = 3;
const GAMES = 200;

begin();
const solves = [...new Set([1, CORES])].map((threads) => {
  const runs = Array.from({ length: RUNS }, () => timeCommand('solve', '--threads', `${threads}`));
  return [
    `${threads} thread${threads > 1 ? 's' : ''}`,
    median(runs.map(({ seconds }) => seconds)).toFixed(2),
    `${median(runs.map(({ megabytes }) => megabytes))}`,
    `${(runs[0].output as { firstPlayerWinChance: number }).firstPlayerWinChance}`,
  ];
});
const head = [`Solve, median of ${RUNS}`, 'Seconds', 'Peak MB', 'First player'];
console.log(['', ...columns([head, ...solves])].join('\n'));

const built = (path: string): Promise<unknown> => import(pathToFileURL(packagePath(path)).href);
const { createAnalyser } = (await built(
  'dist/solver/index.js',
)) as typeof import('../src/solver/index.ts');
const { perfect } = (await built('dist/bots/index.js')) as typeof import('../src/bots/index.ts');
const { loadTable } = (await built(
  'dist/node/table-file.js',
)) as typeof import('../src/node/table-file.ts');

const started = performance.now();
const table = loadTable();
console.log(`\nReading the table: ${(performance.now() - started).toFixed(0)} ms\n`);

const calls = [2, 3, 4].map((count) => {
  const bot = perfect(createAnalyser(table));
  const random = seededRandom(count);
  const players = RABBITS.slice(0, count).map((rabbit) => ({ rabbit }));
  const times: number[] = [];
  for (let game = 0; game < GAMES; game++) {
    const match = new Match(deal(players, random), random);
    match.play(0);
    while (match.view.turn !== null) {
      const before = performance.now();
      const move = botMove(bot, match.view, random);
      times.push(performance.now() - before);
      match.play(move);
    }
  }
  const [first, ...later] = times;
  const mean = later.reduce((a, b) => a + b) / later.length;
  const slow = later.toSorted((a, b) => a - b)[Math.floor(0.99 * later.length)];
  return [`${count} players`, first.toFixed(1), mean.toFixed(3), slow.toFixed(3)];
});
console.log(
  columns([['A choice by perfect, ms', 'First', 'Mean', '99th percentile'], ...calls]).join('\n'),
);
