// The library imports this file in browsers too, so it asks for Node's modules only when needed.
import type { Bot } from '../bots/index.ts';
import { playInStints, SimulationError, type Settings, type Tally } from '../simulate/index.ts';

/** In milliseconds: how long a bot may take over one choice, and how often the watch is wound up. */
export const PATIENCE = 5000;
const STINT = 250;

export function stuckBot(name: string, patience = PATIENCE): SimulationError {
  return new SimulationError(
    `the bot ${name} has not chosen after ${patience / 1000} seconds; does it loop for ever?`,
  );
}

/**
 * Plays on the calling thread, and stops a user's bot that never answers. Only Node can interrupt running
 * code, by a script's time limit, so the games go in short stints that each get a limit of their own.
 */
export function playWatched(
  bots: readonly Bot[],
  names: readonly string[],
  { games, seed, game }: Settings,
  patience = PATIENCE,
): Tally {
  const vm = globalThis.process?.getBuiltinModule?.('node:vm');
  let asked = 0;
  let due = 0;
  const noted = bots.map((bot, seat): Bot => (view, random) => {
    asked = seat;
    return bot(view, random);
  });
  const stints = playInStints(noted, seed, 0, games, game, () => Date.now() > due);
  const next = (): IteratorResult<void, Tally> => {
    due = Date.now() + STINT;
    return stints.next();
  };
  const context = vm?.createContext({ next });
  try {
    for (;;) {
      const stint = context
        ? (vm.runInContext('next()', context, { timeout: STINT + patience }) as ReturnType<
            typeof next
          >)
        : next();
      if (stint.done) return stint.value;
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw stuckBot(names[asked], patience);
  }
}
