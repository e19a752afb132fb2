#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packagePath } from '../node/paths.ts';
import { fileError } from '../node/user-error.ts';
import { addAnalyse } from './commands/analyse.ts';
import { addPrint } from './commands/print.ts';
import { addReplay } from './commands/replay.ts';
import { addReview } from './commands/review.ts';
import { addServe } from './commands/serve.ts';
import { addSimulate } from './commands/simulate.ts';
import { addSolve } from './commands/solve.ts';
import { examples } from './help.ts';
import { printable } from './names.ts';

const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as {
  version: string;
  description: string;
};

const program = new Command('rabbit-race')
  .description(description)
  .version(version)
  .addHelpText('after', examples('--port 8080', 'review game.json', 'simulate --help'));
const COMMANDS = [addServe, addPrint, addReplay, addAnalyse, addReview, addSimulate, addSolve];
for (const add of COMMANDS) add(program);

/** `serve` is the default command, and would take a mistyped one for a stray argument. */
function refuseUnknownCommand(word: string | undefined): void {
  const names = [...program.commands.map((command) => command.name()), 'help'];
  if (word === undefined || word.startsWith('-') || names.includes(word)) return;
  const withoutDefault = new Command().showHelpAfterError('"rabbit-race --help" lists them all.');
  for (const name of names) withoutDefault.command(name);
  withoutDefault.parse([printable(word)], { from: 'user' });
}

function fail(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  console.error(`error: ${message.split('\n').map(printable).join('\n')}`);
  process.exitCode = 1;
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(fileError('standard output', error));
});
process.stderr.on('error', () => undefined);

refuseUnknownCommand(process.argv[2]);
await program.parseAsync().catch(fail);
