import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { RABBITS } from '../../rules/index.ts';
import { svgOf } from '../art.ts';
import { POSES } from '../poses.ts';
import { portraitArt, rabbitArt } from '../rabbits.ts';
import { HATS } from '../wear.ts';
import { FAMILIES, giftArt, GIFTS } from './index.ts';

const picture = (art) => new Resvg(svgOf(art), { font: { loadSystemFonts: false } });

test('the forty gifts differ, and each fills the box by which it is placed and tapped', () => {
  expect(new Set(GIFTS.map((kind) => giftArt(kind).body)).size).toBe(40);
  for (const kind of GIFTS) {
    const art = giftArt(kind);
    const { x, y, width, height } = picture(art).getBBox();
    const beyond = Math.max(-x, -y, x + width - art.width, y + height - art.height);
    expect(beyond, kind).toBeLessThan(10);
    expect((width * height) / (art.width * art.height), kind).toBeGreaterThan(0.55);
  }
});

test('a plant looks different at each stage, and a wrong stage is the nearest one', () => {
  for (const kind of FAMILIES.plants) {
    const stages = [0, 1, 2, 3].map((growth) => giftArt(kind, { growth }).body);
    expect(new Set(stages).size, kind).toBe(4);
    expect([-1, 1.5, 99].map((growth) => giftArt(kind, { growth }).body)).toEqual([
      stages[0],
      stages[1],
      stages[3],
    ]);
  }
});

test('a thing to wear is drawn in every pose, and one that is not known is left out', () => {
  for (const draw of [rabbitArt, portraitArt]) {
    for (const pose of Object.keys(POSES)) {
      const looks = ['', ...HATS].map((hat) => draw('blue', pose, hat).body);
      expect(new Set(looks).size).toBe(HATS.length + 1);
      expect(draw('blue', pose, '"><script>').body).toBe(looks[0]);
    }
  }
});

test.each(HATS)('wearing the %s, any two rabbits still differ in outline', (hat) => {
  const outlines = RABBITS.map((rabbit) =>
    picture(rabbitArt(rabbit, 'sit', hat))
      .render()
      .pixels.filter((_, i) => i % 4 === 3),
  );
  for (const [i, outline] of outlines.entries()) {
    for (const other of outlines.slice(0, i)) {
      const unlike = outline.filter((alpha, pixel) => alpha > 128 !== other[pixel] > 128);
      expect(unlike.length / outline.length).toBeGreaterThan(0.04);
    }
  }
});
