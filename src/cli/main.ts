#!/usr/bin/env node
import { fileError } from '../node/user-error.ts';
import { errorMessage, run } from './program.ts';

function fail(error: unknown): void {
  console.error(errorMessage(error));
  process.exitCode = 1;
}

// A reader that closes the pipe early, such as `head`, is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(fileError('standard output', error));
});
process.stderr.on('error', () => undefined);

await run(process.argv.slice(2)).catch(fail);
