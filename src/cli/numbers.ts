import { InvalidArgumentError, Option } from 'commander';
import { ALL_THREADS, MAX_THREADS } from '../node/threads.ts';

/** A parser for an option's value. Digits may be grouped, as in 1,000,000 or 1_000_000. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const written = /^(\d+|\d{1,3}([,_]\d{3})+|\d+e\d+)$/.test(text.trim());
    const value = Number(text.replace(/[,_]/g, ''));
    if (written && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${grouped(most)}.`);
  };
}

export function threadsOption(): Option {
  return new Option('--threads <number>', 'how many threads to use')
    .argParser(wholeNumber(1, MAX_THREADS))
    .default(ALL_THREADS, 'one for each core');
}

export function grouped(count: number): string {
  return count.toLocaleString('en-GB');
}

export function percent(share: number, places = 1): string {
  return `${(100 * share).toFixed(places)}%`;
}

/** A change of chance in percentage points, with its sign. */
export function points(change: number, places = 1): string {
  const size = Math.abs(100 * change).toFixed(places);
  return `${Number(size) === 0 ? '' : change < 0 ? '-' : '+'}${size}`;
}
