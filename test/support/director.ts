import { vi } from 'vitest';
import { nearest } from '../../src/bots/index.ts';
import { botMove } from '../../src/match/index.ts';
import { secureRandom } from '../../src/random/index.ts';
import en from '../../src/text/languages/en.ts';
import { Director } from '../../src/web/app/director/director.ts';
import { LocalGame } from '../../src/web/app/game/local-game.ts';

/** A real game and director on the fake clock, with a device that only takes notes. */
export function directed(record, { around = {}, game: change = {} } = {}) {
  const spoken: string[] = [];
  const learned = new Set();
  const game = new LocalGame(record, {
    slot: { read: () => null, write: () => undefined, watch: () => () => undefined },
    think: async (_bot, view) => botMove(nearest, view, secureRandom),
    onReplaced: () => undefined,
  });
  const surroundings = {
    text: en,
    pace: 'normal',
    hasVoice: true,
    countsAlone: () => false,
    hasLearned: () => true,
    learn: (lesson) => learned.add(lesson),
    speak: (line) => line && spoken.push(line),
    play: () => undefined,
    ...around,
  };
  const director = new Director(Object.assign(game, change), surroundings, () => undefined);
  const { stage, asker } = director;
  return {
    game,
    stage,
    asker,
    spoken,
    learned,
    /** Runs the clock until a question can be answered, and resolves to it. */
    async nextAsk() {
      while (!stage.value.armed) await vi.advanceTimersToNextTimerAsync();
      return stage.value.ask;
    },
  };
}
