import { expect, test } from 'vitest';
import { easy, nearest } from '../bots/index.ts';
import { guarded, playGames } from '../simulate/index.ts';
import { playWatched } from './watchdog.ts';

const names = ['good', 'mine'];
const settings = { games: 1, seed: 3 };

test('a bot that loops for ever is stopped and named', () => {
  const loops = () => {
    for (;;);
  };
  expect(() => playWatched([nearest, guarded(loops, 'mine')], names, settings, 200)).toThrow(
    'the bot mine has not chosen after 0.2 seconds',
  );
});

test('the limit is for one choice, not for a game, and the pauses change no result', () => {
  const slow = (view, random) => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15);
    return easy(view, random);
  };
  // The game has over a hundred choices, so it outlasts the limit.
  expect(playWatched([slow, slow], names, settings, 1000)).toEqual(
    playGames([easy, easy], 3, 0, 1),
  );
});
