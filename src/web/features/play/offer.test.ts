import { expect, test, vi } from 'vitest';
import { loadText } from '../../../node/languages.ts';
import { replay } from '../../../record/index.ts';
import { GAMES, view } from '../../../rules/index.ts';
import { sceneOf } from '../../director/scene.ts';
import { FLIP, recordOf } from '../../gallery/positions.ts';
import { targetsFor } from './offer.ts';

vi.mock('../../platform/language.ts', () => {
  const en = loadText('en');
  return { t: (id, args) => en.get(id, args) };
});

test('two like motifs on the same side have buttons whose names differ', () => {
  const scene = sceneOf(view(replay(recordOf([FLIP]))));
  const labels = targetsFor(
    { kind: 'land', from: 14, steps: 2 },
    { scene, rules: GAMES.whole },
  ).map(({ label }) => label);
  expect(labels.filter((label) => label.includes(' bee'))).toEqual([
    'Hop clockwise to bee, orange',
    'Hop clockwise to bee, yellow',
  ]);
  expect(new Set(labels).size).toBe(labels.length);
});
