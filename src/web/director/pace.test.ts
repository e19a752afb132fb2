import { afterEach, expect, test, vi } from 'vitest';
import { directed } from '../../../test/support/director.ts';
import { CHILDREN } from '../gallery/positions.ts';
import { nearest } from '../../bots/index.ts';
import { deal } from '../../match/index.ts';
import { pick, secureRandom, seededRandom } from '../../random/index.ts';
import { GAMES, sumOf } from '../../rules/index.ts';

const DECISION = 2000;
const PLAYED = 300;

afterEach(() => {
  vi.useRealTimers();
});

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

async function average(pace, kind = 'whole', level = 'guided') {
  vi.useFakeTimers();
  const dice = seededRandom(4398);
  // Not a spy, which would keep a note of every roll.
  secureRandom.below = dice.below;
  const games = [];
  for (let seed = 0; seed < PLAYED; seed++) games.push(await play(seed, pace, kind, level));
  const mean = (key) => Math.round(sumOf(games.map((game) => game[key])) / PLAYED);
  const longer = games.filter(({ seconds }) => seconds > 600).length / PLAYED;
  const result = { seconds: mean('seconds'), rolls: mean('rolls'), hops: mean('hops'), longer };
  console.log(kind, pace, level, result);
  return result;
}

// The clock is simulated, so this is a computation, and the same on every machine.
test('at the normal pace a game of about 82 rolls and 245 hops lasts 9 min 29 s at most', async () => {
  const normal = await average('normal');
  expect(Math.abs(normal.rolls - 82)).toBeLessThanOrEqual(2);
  expect(Math.abs(normal.hops - 245)).toBeLessThanOrEqual(6);
  expect(normal.seconds).toBeLessThanOrEqual(569);
  expect((await average('fast')).seconds).toBeLessThan(normal.seconds - 60);
});

test('the short game lasts about three minutes, and the game together less than the whole', async () => {
  expect(Math.abs((await average('normal', 'short')).seconds - 180)).toBeLessThan(30);
  expect((await average('normal', 'together')).seconds).toBeLessThan(480);
});

test('the first level’s one button saves about a third of the rolls', async () => {
  const { rolls } = await average('normal', 'whole', 'first');
  expect(Math.abs(rolls / 82 - 2 / 3)).toBeLessThan(0.06);
});
