import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { sourceOf } from '../node/languages.ts';
import { MOTIFS } from '../rules/index.ts';
import { Text } from '../text/text.ts';
import { svgOf } from './art.ts';
import { AVATAR_ART } from './avatars/index.ts';
import { CHILD_PICTURES, GROWN_UP_PICTURES } from './avatars/names.ts';
import { GAME_ART } from './choices.ts';
import { MOODS } from './faces.ts';
import { RED } from './hues.ts';
import * as icons from './icons.ts';
import { solid } from './kit.ts';
import * as laterIcons from './later-icons.ts';
import { LEVEL_ART } from './levels.ts';
import { motifArt } from './motifs/index.ts';

const font = { loadSystemFonts: false };

/** The picture on white, at the size of the smallest card. */
const small = (art) =>
  new Resvg(svgOf(art), { font, background: '#fff', fitTo: { mode: 'width', value: 44 } }).render()
    .pixels;

/** The share of pixels whose colours are clearly different. */
function difference(a, b) {
  let count = 0;
  for (let i = 0; i < a.length; i += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a[i + channel] - b[i + channel]) > 48)) count++;
  }
  return count / (a.length / 4);
}

/** The pairs of pictures that differ in less than `share` of their pixels. */
function lookAlikes(pictures, share) {
  const all = Object.entries(pictures).map(([name, art]) => ({ name, pixels: small(art) }));
  return all.flatMap((one, i) =>
    all
      .slice(0, i)
      .filter((other) => difference(one.pixels, other.pixels) < share)
      .map((other) => `${one.name} and ${other.name}`),
  );
}

const inEveryMood = (motif) =>
  Object.fromEntries(MOODS.map((mood) => [`${motif} ${mood}`, motifArt(motif, mood)]));

test('no drawing is cut off by the edge of its picture', () => {
  const all = Object.assign(
    {},
    icons,
    laterIcons,
    LEVEL_ART,
    GAME_ART,
    AVATAR_ART,
    ...MOTIFS.map(inEveryMood),
  );
  const cutOff = Object.keys(all).filter((name) => {
    const { width, height, body } = all[name];
    // Whatever is still seen lies more than one unit outside the picture.
    const cover = `<rect x="-1" y="-1" width="${width + 2}" height="${height + 2}" fill="#fff"/>`;
    const framed = {
      width: width + 20,
      height: height + 20,
      body: `<g transform="translate(10 10)">${body}${cover}</g>`,
    };
    const { pixels } = new Resvg(svgOf(framed), { font, background: '#fff' }).render();
    return pixels.some((value) => value < 200);
  });
  expect(cutOff).toEqual([]);
});

test('no two motifs or pictures of people look alike at 44 pixels', () => {
  expect(lookAlikes(AVATAR_ART, 0.25)).toEqual([]);
});

test('the three games look different, and so do the four levels', () => {
  expect([...lookAlikes(GAME_ART, 0.4), ...lookAlikes(LEVEL_ART, 0.4)]).toEqual([]);
});

test('each motif looks different awake, asleep and delighted', () => {
  expect(MOTIFS.flatMap((motif) => lookAlikes(inEveryMood(motif), 0.01))).toEqual([]);
});

test('a class of 30 has pictures enough without the motifs', () => {
  const own = new Set(CHILD_PICTURES.filter((name) => !MOTIFS.includes(name)));
  expect(own.size).toBe(CHILD_PICTURES.length);
  expect(own.size).toBeGreaterThanOrEqual(30);
});

test.each(['en', 'fr', 'de', 'nl'])('every picture has a name of its own in %s', (code) => {
  const text = new Text(code, { own: sourceOf(code), english: '' });
  const all = [...CHILD_PICTURES, ...GROWN_UP_PICTURES, ...MOTIFS];
  const names = all.map((picture) => text.get('picture', { picture, motif: picture }));
  expect(new Set(names).size).toBe(all.length);
});

test('a path that cannot be shaded is refused, not drawn wrong', () => {
  expect(() => solid('M0 0h10v10z', RED, 2, 2)).toThrow('cannot shade the path M0 0h10v10z');
});
