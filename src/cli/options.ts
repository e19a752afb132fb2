import { InvalidArgumentError, Option } from 'commander';
import { ALL_THREADS, MAX_THREADS } from '../node/threads.ts';
import { grouped } from './numbers.ts';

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

/** A parser for an option that takes one of a few words, in any letter case. */
export function oneOf(
  allowed: readonly string[],
  normalise = (given: string): string => given.toLowerCase(),
): (given: string) => string {
  return (given) => {
    const value = normalise(given.trim());
    if (allowed.includes(value)) return value;
    throw new InvalidArgumentError(`Choose from ${allowed.join(', ')}.`);
  };
}
