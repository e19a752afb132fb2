import type { OnProgress } from '../node/threads.ts';

/** Shows how far `work` is on standard error, if that is a terminal, and wipes the line after. */
export async function withProgress<Result>(
  label: string,
  work: (onProgress: OnProgress) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => undefined);
  let line = '';
  const show: OnProgress = (done) => {
    const next = `${label} ${Math.floor(100 * done)}%`;
    if (next !== line) process.stderr.write(`\r${(line = next)}`);
  };
  show(0);
  try {
    return await work(show);
  } finally {
    process.stderr.write(`\r${' '.repeat(line.length)}\r`);
  }
}
