// The pictures that stand for the whole game: its icon, and the preview of a link to it.
import type { Motif } from '../rules/index.ts';
import { at, oval, placed, shape, times, type Art } from './art.ts';
import { cardArt } from './cards.ts';
import { face } from './faces.ts';
import { PINK, WHITE, YELLOW, type Hue } from './hues.ts';
import { around, ball, disc, dot, drawn, each, line } from './kit.ts';
import { PALETTE } from './palette.ts';
import { CARROT, dieArt } from './pieces.ts';
import { rabbitArt } from './rabbits.ts';
import { SPARKLE } from './signs.ts';

/** Draws `art` about its middle. */
const centred = (art: Art, x: number, y: number, width: number, turn = 0): string =>
  at(x, y, placed(art, -width / 2, (-width * art.height) / art.width / 2, width), turn);

/** The face and the carrot stay inside the middle 80%, which is all that a round mask keeps. */
export const APP_ICON: Art = {
  width: 100,
  height: 100,
  body:
    shape('M0 0H100V100H0Z', PALETTE.sky) +
    dot(50, 50, 41, PALETTE.haze) +
    shape('M0 72Q50 56 100 72V100H0Z', PALETTE['grass-dark']) +
    placed(rabbitArt('red', 'wave'), 8, 11, 76) +
    centred(CARROT, 75, 58, 21, 14),
};

const cloud = (x: number, y: number, scale: number): string =>
  at(
    x,
    y,
    shape(
      'M-60 20C-92 20-88-20-56-16C-50-52 4-56 14-24C40-40 64-22 58-6C84-6 84 20 60 20Z',
      '#fff',
    ),
    0,
    scale,
  );

const flower = (x: number, y: number, hue: Hue): string =>
  at(x, y, drawn(around(5, disc(0, -10, 7, 8, hue)) + disc(0, 0, 6, 6, YELLOW), 2));

const CARDS: readonly Motif[] = [
  'snail',
  'ladybird',
  'frog',
  'strawberry',
  'bee',
  'hedgehog',
  'mushroom',
];

function card(motif: Motif, i: number): string {
  const side = i - 3;
  const edge = `<rect x="-72" y="-64" width="144" height="144" rx="23" fill="${PALETTE['yellow-dark']}"/>`;
  return at(
    600 + side * 164,
    520 - side * side * 5,
    edge + centred(cardArt(motif, false), 0, 0, 144),
    side * -3.5,
  );
}

/** It has no words, so it serves every language. Messengers may crop it to the square in its middle. */
export const PREVIEW: Art = {
  width: 1200,
  height: 630,
  body:
    shape('M0 0H1200V630H0Z', PALETTE.sky) +
    oval(600, 380, 760, 260, '#b9e5ff') +
    at(
      1090,
      100,
      drawn(
        around(10, line('M0-38V-46', YELLOW[1], 6)) +
          ball(0, 0, 30, 30, YELLOW) +
          face(0, -1, 'delighted'),
        2,
      ),
      0,
      1.7,
    ) +
    cloud(130, 90, 1) +
    cloud(880, 60, 0.6) +
    shape('M0 290Q240 200 560 290T1200 260V630H0Z', '#c3eb98') +
    shape('M0 350Q600 270 1200 350V630H0Z', PALETTE.grass) +
    line('M-40 455Q600 595 1240 455', '#d9bd87', 128) +
    line('M-40 455Q600 595 1240 455', PALETTE.sand, 116) +
    times(
      2,
      (i) =>
        flower(40 + i * 1120, 596, i ? PINK : WHITE) + flower(50 + i * 1100, 350, i ? WHITE : PINK),
    ) +
    each([185, 872, 1050], (x) => oval(x, 406, 70, 12, '#1d3a1022')) +
    each(CARDS, card) +
    placed(rabbitArt('white', 'cheer'), 90, 150, 190) +
    placed(rabbitArt('red', 'leap'), 330, 36, 250) +
    placed(rabbitArt('blue', 'wave'), 770, 130, 205) +
    placed(rabbitArt('purple', 'munch'), 965, 175, 170) +
    centred(CARROT, 690, 215, 130, 16) +
    centred(SPARKLE, 770, 100, 50) +
    centred(SPARKLE, 615, 120, 34) +
    centred(dieArt(3), 545, 385, 84, -14) +
    centred(dieArt(2), 730, 392, 76, 12),
};
