import { OUTCOMES, PIPS } from '../rules/index.ts';

export const LONGEST_HOP = 2 * PIPS.length;

/** The chance of each sum, from 0 to the longest hop. */
export function oddsOfSums(roll: keyof typeof OUTCOMES): number[] {
  const odds = new Array<number>(LONGEST_HOP + 1).fill(0);
  for (const { sum, chance } of OUTCOMES[roll]) odds[sum] += chance;
  return odds;
}
