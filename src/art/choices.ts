// The pictures by which a child picks a game. Each has an outline and a main colour of its own.
import type { GameKind } from '../rules/index.ts';
import { at, placed, type Art } from './art.ts';
import { heart } from './buttons/things.ts';
import { gardenerArt } from './gardener.ts';
import { BLUE, BROWN, DARK, GREEN, YELLOW } from './hues.ts';
import { disc, drawn, each, pair, part, shine, solid, tube } from './kit.ts';
import { CARROT } from './pieces.ts';
import { rabbitArt } from './rabbits.ts';

const wide = (body: string): Art => ({ width: 120, height: 84, body: drawn(body, 2.2) });

/** A carrot that hangs from `x`, `y`, by the point where its leaves begin. */
const carrot = (x: number, y: number, turn: number, scale: number): string =>
  at(x, y, at(-20, -24, CARROT.body), turn, scale);

/** A little bunch of five, tied with a bow. */
const short =
  each([-38, 38, 0], (turn) =>
    at(60, 27, part('M0 0C-11-8-8-20 0-25C8-20 11-8 0 0Z', GREEN), turn),
  ) +
  each([-2, 2, -1, 1, 0], (i) => carrot(60 + i * 9, 33 - i * i * 1.5, i * -19, 0.8)) +
  at(
    60,
    30,
    pair(part('M0 0C8-11 19-9 18 0C19 9 8 11 0 0Z', YELLOW)) + disc(0, 0, 4.5, 4.5, YELLOW),
  );

/** The right half of the heap: where each carrot's leaves begin, and how it lies. */
const HEAP = [
  [10, 15, 48],
  [21, 22, 62],
  [30, 32, 70],
  [38, 43, 80],
  [13, 35, 50],
] as const;

/** A barrow heaped with carrots. */
const whole =
  at(54, 0, pair(each(HEAP, ([x, y, turn]) => carrot(x, y, turn, 0.56))) + carrot(0, 26, 0, 0.56)) +
  tube('M30 70L82 64L114 46M78 66L84 79', BROWN, 1.5) +
  solid('M4 47L104 47L88 66Q86 69 82 69L28 69Q24 69 21 66Z', BLUE, 30, 49) +
  shine('M20 53H42', 3) +
  disc(32, 71, 11.5, 11.5, DARK) +
  disc(32, 71, 5, 5, YELLOW);

/** The rabbits side by side, and the gardener whom they race. */
const together =
  placed(gardenerArt(), -7, 5, 74) +
  placed(rabbitArt('red', 'cheer'), 42, 22, 47) +
  placed(rabbitArt('blue', 'cheer'), 72, 22, 47) +
  placed(heart, 69, 0, 23);

export const GAME_ART: Readonly<Record<GameKind, Art>> = {
  short: wide(short),
  whole: wide(whole),
  together: wide(together),
};
