// The pictures of the four levels, from the easiest up.
import { at, placed } from './art.ts';
import { abacus, numbers } from './buttons/settings.ts';
import { CREAM, RED } from './hues.ts';
import { disc, each, line, sign, tube } from './kit.ts';
import { dieArt } from './pieces.ts';
import { rabbitArt } from './rabbits.ts';

/** One die, and a rabbit that hops over it. */
const first = sign(placed(dieArt(1), 2, 3, 45) + placed(rabbitArt('red', 'leap'), -43, -52, 64));

const STOPS = [
  [-28, 27, 'M-5-4L1-9V9'],
  [0, 0, 'M-5-4C-4-12 8-10 4-2L-5 8H6'],
  [28, -27, 'M-5-7C6-13 8-1-1-1C10 0 6 14-5 7'],
] as const;

/** A numbered trail, as on the board. */
const guided = sign(
  tube('M-28 27C4 40 14 20 0 0C-14-20-4-40 28-27', CREAM, 9) +
    each(STOPS, ([x, y, numeral]) =>
      at(x, y, disc(0, 0, 17, 17, [RED[1], '', RED[2]]) + line(numeral, '#fff')),
    ),
);

export const LEVEL_ART = { first, guided, myself: abacus, sums: numbers } as const;
