import { expect, test, vi } from 'vitest';
import { easy, nearest } from '../bots/index.ts';
import { guarded, playGames } from '../simulate/index.ts';
import { playWatched } from './watchdog.ts';

const names = ['good', 'mine'];
const settings = { from: 0, to: 1, seed: 3 };

test('a bot that loops for ever is stopped and named', () => {
  const loops = () => {
    for (;;);
  };
  expect(() => playWatched([nearest, guarded(loops, 'mine')], names, settings, 200)).toThrow(
    'the bot mine has not chosen after 0.2 seconds',
  );
});

test('the limit starts anew as the game goes on, and the pauses change no result', () => {
  // By this clock every choice takes a second.
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => now);
  const timeouts = vi.spyOn(process.getBuiltinModule('node:vm'), 'runInContext');
  const slow = (view, random) => ((now += 1000), easy(view, random));
  expect(playWatched([slow, slow], names, settings)).toEqual(playGames([easy, easy], 3, 0, 1));
  expect(timeouts).toHaveBeenCalledTimes(now / 1000);
  vi.restoreAllMocks();
});
