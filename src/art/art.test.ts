import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { RABBITS } from '../rules/index.ts';
import { svgOf } from './art.ts';
import { cardArt } from './cards.ts';
import { POSES } from './poses.ts';
import { rabbitArt } from './rabbits.ts';

/** For each pixel, whether it passes the test. */
function mask(art, passes) {
  const { pixels } = new Resvg(svgOf(art), { font: { loadSystemFonts: false } }).render();
  return Array.from({ length: pixels.length / 4 }, (_, i) =>
    passes(...pixels.subarray(i * 4, i * 4 + 4)),
  );
}
const unlike = (a, b) => a.filter((pixel, i) => pixel !== b[i]).length / a.length;

test('any two rabbits differ in outline, not in colour alone', () => {
  const outlines = RABBITS.map((rabbit) =>
    mask(rabbitArt(rabbit), (_r, _g, _b, alpha) => alpha > 128),
  );
  for (const [i, outline] of outlines.entries()) {
    for (const other of outlines.slice(0, i)) expect(unlike(outline, other)).toBeGreaterThan(0.04);
  }
});

test('every pose of every rabbit can be drawn, and no two poses are alike', () => {
  for (const rabbit of RABBITS) {
    const poses = Object.keys(POSES).map((pose) =>
      mask(rabbitArt(rabbit, pose), (red, _g, _b, alpha) => alpha > 128 && red > 128),
    );
    for (const [i, pose] of poses.entries()) {
      for (const other of poses.slice(0, i)) expect(unlike(pose, other)).toBeGreaterThan(0.01);
    }
  }
});

test('a yellow card has a square window and a turned one a round window', () => {
  const windowFillsCorner = (turned) =>
    mask(cardArt('pear', turned), (_r, _g, blue) => blue > 150)[15 * 100 + 15];
  expect([windowFillsCorner(false), windowFillsCorner(true)]).toEqual([true, false]);
});
