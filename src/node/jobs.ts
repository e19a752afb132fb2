// What the worker threads run. Each function takes one message.
import { isBotName, type Bot } from '../bots/index.ts';
import type { GameKind } from '../rules/index.ts';
import { playGames, type Tally } from '../simulate/index.ts';
import { createAnalyser, type Analyser } from '../solver/index.ts';
import { solveRaces, type Draft } from '../solver/solve.ts';
import { loadBot } from './bot-module.ts';
import { withPulse } from './pulse.ts';
import { loadTable } from './table-file.ts';

interface Slice {
  readonly from: number;
  readonly to: number;
}

export function solve({ draft, left, from, to }: Slice & { draft: Draft; left: number }): void {
  solveRaces(draft, left, from, to);
}

let analyser: Analyser | undefined;

export async function play({
  players,
  seed,
  game,
  from,
  to,
  pulse,
}: Slice & {
  pulse: Int32Array;
  players: readonly string[];
  seed: number;
  game?: GameKind;
}): Promise<Tally> {
  try {
    const bots = [];
    for (const name of players) {
      bots.push(await loadBot(name, () => (analyser ??= createAnalyser(loadTable()))));
    }
    const play = (seated: readonly Bot[]): Tally => playGames(seated, seed, from, to, game);
    // Our own bots need no watching, and would be slowed by it.
    return players.every(isBotName) ? play(bots) : withPulse(pulse, bots, play);
  } finally {
    await flushLogs();
  }
}

// A user's bot would otherwise end its thread, and so the run, without a word.
process.exit = () => {
  throw new Error('a bot may not call process.exit');
};

/** What a bot has logged waits in its thread, and would be lost when that is closed. */
async function flushLogs(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((resolve) => stream.write('', resolve));
  }
}
