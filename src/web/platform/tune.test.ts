import { expect, test } from 'vitest';
import { loudness, renderSound, SAMPLE_RATE } from './synth.ts';
import { renderTune } from './tune.ts';

test('the tune is short, dies away, and is quieter than the sounds', () => {
  const tune = renderTune();
  expect(tune.length / SAMPLE_RATE).toBeLessThan(20);
  expect(Math.max(Math.abs(tune[0]), Math.abs(tune.at(-1)))).toBeLessThan(0.001);
  expect(loudness(tune)).toBeGreaterThan(0.02);
  expect(loudness(tune)).toBeLessThan(loudness(renderSound('hop')) / 1.5);
});
