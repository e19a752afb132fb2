import { crc32 } from 'node:zlib';
import type { BrowserContext } from '@playwright/test';

/** All dice follow from this. `SEED=2` tries others. */
export const SEED = Number(process.env.SEED ?? 1);

/** Runs in the page, and replaces the browser's source of randomness, so the product needs no hook. */
function replaceRandomness(seed: number) {
  if (location.protocol !== 'http:') return;
  // A reload must not repeat the same draws: they also make the ids of children and devices.
  const loads = (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1);
  let state = 1 + ((seed + loads * 1_000_003) % 2_147_483_646);
  const next = () => (state = (state * 48_271) % 2_147_483_647);
  crypto.getRandomValues = (array) => {
    for (const i of array.keys()) array[i] = next() >> 3;
    return array;
  };
}

/** Gives each device its own dice, which are the same in every run. */
export const seedDice = (context: BrowserContext, device: string) =>
  context.addInitScript(replaceRandomness, crc32(`${SEED} ${device}`));
