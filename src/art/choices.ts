// The pictures by which a child picks a game. Each has an outline and a main colour of its own.
import type { GameKind } from '../rules/index.ts';
import { at, placed, times, type Art } from './art.ts';
import { heart } from './buttons/things.ts';
import { gardenerArt } from './gardener.ts';
import { BLUE, BROWN, DARK, YELLOW } from './hues.ts';
import { box, disc, drawn, each, line, shine, solid, tube } from './kit.ts';
import { CARROT } from './pieces.ts';
import { rabbitArt } from './rabbits.ts';

const wide = (body: string): Art => ({ width: 120, height: 84, body: drawn(body, 2.2) });

/** A carrot whose tip is at `x`, `y`. */
const carrot = (x: number, y: number, turn: number, scale: number): string =>
  at(x, y, at(-20, -78, CARROT.body), turn, scale);

/** Five carrots in a little bucket. */
const short =
  each([-2, 2, -1, 1, 0], (i) => carrot(60 + i * 4.5, 66 + Math.abs(i) * 2, i * 17, 0.68)) +
  solid('M39 56L81 56L77 78Q60 85 43 78Z', YELLOW, 48, 58) +
  box(36, 52, 48, 7, 3.5, YELLOW) +
  line('M41 58Q60 82 79 58', YELLOW);

/** One layer of the heap. */
const layer = (count: number, y: number): string =>
  times(count, (i) => {
    const side = i - (count - 1) / 2;
    return carrot(46 + side * 13, y, 48, 0.52);
  });

/** A barrow heaped with all fifteen. */
const whole =
  layer(4, 33) +
  layer(5, 45) +
  layer(6, 57) +
  tube('M30 70L82 64L114 46M78 66L84 79', BROWN, 1.5) +
  solid('M4 47L104 47L88 66Q86 69 82 69L28 69Q24 69 21 66Z', BLUE, 30, 49) +
  shine('M20 53H42', 3) +
  disc(32, 71, 11.5, 11.5, DARK) +
  disc(32, 71, 5, 5, YELLOW);

/** The rabbits side by side, and the gardener whom they race. */
const together =
  placed(gardenerArt(), -9, 4, 76) +
  placed(rabbitArt('red', 'cheer'), 42, 22, 47) +
  placed(rabbitArt('blue', 'cheer'), 72, 22, 47) +
  placed(heart, 69, 0, 23);

export const GAME_ART: Readonly<Record<GameKind, Art>> = {
  short: wide(short),
  whole: wide(whole),
  together: wide(together),
};
