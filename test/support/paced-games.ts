import { vi } from 'vitest';
import { nearest } from '../../src/bots/index.ts';
import { deal } from '../../src/match/index.ts';
import { pick, secureRandom, seededRandom } from '../../src/random/index.ts';
import { GAMES, sumOf } from '../../src/rules/index.ts';
import { CHILDREN } from '../../src/web/gallery/positions.ts';
import { directed } from './director.ts';

const DECISION = 2000;

/** Two children who pick their dice at random, hop the right way and take 2 s over every tap. */
async function play(seed, pace, kind, level) {
  const random = seededRandom(seed);
  const { game, stage, asker } = directed(deal(CHILDREN, random, undefined, GAMES[kind]), {
    env: { pace },
    pupil: { level },
  });
  const start = Date.now();
  for (;;) {
    while (!stage.now.task) await vi.advanceTimersToNextTimerAsync();
    const { task } = stage.now;
    if (task.kind === 'end') break;
    await vi.advanceTimersByTimeAsync(DECISION);
    if (task.kind === 'roll') asker.answer(task.only ?? pick(['one-die', 'two-dice'], random));
    else asker.answer(task.kind === 'hop' ? nearest(game.view) : (task.card ?? 0));
    await vi.advanceTimersByTimeAsync(0);
  }
  const rolls = game.record.actions.filter(({ type }) => type === 'roll');
  return {
    seconds: (Date.now() - start) / 1000,
    rolls: rolls.length,
    hops: sumOf(rolls.flatMap(({ dice }) => dice)),
  };
}

/** The means of this many seeded games. The clock is simulated, so they are the same on every machine. */
export async function pacedGames(
  count,
  { pace = 'normal', kind = 'whole', level = 'guided' } = {},
) {
  vi.useFakeTimers();
  // Not a spy, which would keep a note of every roll.
  secureRandom.below = seededRandom(4398).below;
  const games = [];
  for (let seed = 0; seed < count; seed++) games.push(await play(seed, pace, kind, level));
  vi.useRealTimers();
  const mean = (key) => Math.round(sumOf(games.map((game) => game[key])) / count);
  const overTenMinutes = games.filter(({ seconds }) => seconds > 600).length / count;
  return { seconds: mean('seconds'), rolls: mean('rolls'), hops: mean('hops'), overTenMinutes };
}
