import type { Command } from 'commander';
import { solveOnThreads } from '../../node/solve.ts';
import { loadTable, TABLE_PATH } from '../../node/table-file.ts';
import { UserError } from '../../node/user-error.ts';
import { writeWhole } from '../../node/write-file.ts';
import { firstPlayerChance } from '../../solver/exact.ts';
import type { Table } from '../../solver/index.ts';
import { rounded, writeTable } from '../../solver/table.ts';
import { examples } from '../help.ts';
import { grouped } from '../numbers.ts';
import { threadsOption } from '../options.ts';
import { withProgress } from '../progress.ts';

interface Options {
  readonly check?: string | true;
  readonly output?: string;
  readonly threads: number;
  readonly json?: boolean;
}

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description('work out every winning chance of the two-player game')
    .option('--check [file]', 'fail unless the shipped table, or this one, holds the same values')
    .option('-o, --output <file>', 'write the table to this file')
    .addOption(threadsOption())
    .option('--json', 'print the result as JSON')
    .addHelpText('after', examples('solve', 'solve --check', 'solve --threads 1 -o chances.bin'))
    .action(solve);
}

async function solve({ check, output, threads, json }: Options): Promise<void> {
  const checkPath = check === true ? TABLE_PATH : check;
  const stored = checkPath === undefined ? undefined : loadTable(checkPath);
  const started = performance.now();
  const table = await withProgress('Solving', (show) => solveOnThreads(threads, show));
  const seconds = (performance.now() - started) / 1000;

  if (stored) checkTable(`${checkPath}`, stored, rounded(table));
  if (output !== undefined) await writeWhole(output, writeTable(table));

  const chance = firstPlayerChance(table).toFixed(6);
  if (json) return console.log(JSON.stringify({ firstPlayerWinChance: Number(chance), seconds }));
  console.log(`Solved in ${seconds.toFixed(1)} s on ${threads} thread${threads > 1 ? 's' : ''}.`);
  console.log(`With perfect play the first player wins ${chance} of all games.`);
  if (stored) console.log(`All ${grouped(stored.values.length)} values of the table match.`);
  if (output !== undefined) console.log(`Wrote ${output}.`);
}

export function checkTable(path: string, stored: Table, solved: Table): void {
  const wrong = stored.values.filter((value, index) => value !== solved.values[index]).length;
  const count = `${grouped(wrong)} of ${grouped(solved.values.length)}`;
  if (wrong > 0) throw new UserError(`${path}: the solver disagrees with ${count} values`);
}
