import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { memoryStorage } from '../../../test/support/storage.ts';
import { withRules } from '../../record/index.ts';
import { finishedGame, FLIP, recordOf } from '../gallery/positions.ts';
import { fullLength } from './saved-game.ts';

test('a length of the first format is read, and holds only for its own game', () => {
  const sample = readFileSync('testdata/formats/length-1.json', 'utf8');
  vi.stubGlobal('localStorage', memoryStorage({ 'rabbit-race.length': sample }));
  expect(fullLength.read(withRules(recordOf([FLIP]), { carrots: 1 }))).toEqual({ carrots: 5 });
  expect(fullLength.read(finishedGame())).toEqual({ carrots: 15 });
});
