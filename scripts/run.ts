import { exec } from 'node:child_process';

/** Prints the command's output in one piece, as others may run beside it. A failure ends this process. */
export function run(command: string): Promise<void> {
  return new Promise((resolve) => {
    exec(command, (error, stdout, stderr) => {
      process.stderr.write(stdout + stderr);
      if (error) process.exit(1);
      resolve();
    });
  });
}
