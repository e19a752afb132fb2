import { Command, CommanderError } from 'commander';
import { vi } from 'vitest';
import { errorMessage, run } from '../../src/cli/program.ts';

/** Runs the command line in this process, which is far quicker than starting one. */
export async function command(...args: string[]) {
  const result = { status: 0, stdout: '', stderr: '' };
  const log = vi.spyOn(console, 'log').mockImplementation((line) => (result.stdout += `${line}\n`));
  const program = new Command().exitOverride().configureOutput({
    writeOut: (text) => (result.stdout += text),
    writeErr: (text) => (result.stderr += text),
  });
  await run(args, program).catch((error) => {
    result.status = error.exitCode ?? 1;
    if (!(error instanceof CommanderError)) result.stderr += `${errorMessage(error)}\n`;
  });
  log.mockRestore();
  return result;
}
