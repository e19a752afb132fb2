import { describe, expect, test } from 'vitest';
import { raceView } from '../../test/support/games.ts';
import { exactAnalyser } from '../node/table-file.ts';
import { GAMES } from '../rules/index.ts';
import { companion, hint, nearest, perfect } from './index.ts';

const analyser = exactAnalyser();
const best = perfect(analyser);

describe('one from an empty orange card that is nearer the goal', () => {
  const table = raceView({
    positions: [5, 12],
    dice: [1],
    flipped: [4, 9, 12],
    rules: GAMES.together,
    gardener: 8,
  });

  test('every computer rabbit at a table goes round it, though plain nearest does not', () => {
    const friends = [companion('easy'), companion('nearest'), best];
    expect(friends.map((bot) => bot(table, { below: () => 1 }))).toEqual(
      Array(3).fill('clockwise'),
    );
    expect(nearest(table)).toBe('anticlockwise');
  });

  test('the hint says why, with and without the solver', () => {
    for (const helper of [analyser, null])
      expect(hint(table, helper)).toMatchObject({ choice: 'clockwise', reason: 'gardener' });
  });
});
