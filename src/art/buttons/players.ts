// The pictures for who plays, who begins, how the players sit, and when they go to bed.
import { at, INK, oval, shape } from '../art.ts';
import { cheek, eye, face } from '../faces.ts';
import {
  AMBER,
  BLUE,
  DARK,
  GREEN,
  GREY,
  PINK,
  RED,
  VIOLET,
  WHITE,
  YELLOW,
  type Hue,
} from '../hues.ts';
import {
  ball,
  behind,
  box,
  disc,
  dot,
  line,
  mirrored,
  pair,
  part,
  shine,
  sign,
  solid,
} from '../kit.ts';
import { STAR } from './things.ts';

/** Somebody without a picture of their own: a rabbit that is none of the four. */
export const guest = sign(
  pair(at(13, -4, disc(0, -20, 10, 22, AMBER) + oval(0, -19, 4.5, 14, '#ffc9d6'), 12)) +
    ball(0, 17, 35, 29, AMBER) +
    face(0, 13, 'awake', 14, 1.1) +
    oval(0, 15, 3.6, 2.6, '#e5577d'),
);

/** A rabbit's, with whiskers. */
export const nose = sign(
  pair(ball(17, 8, 21, 19, WHITE) + line('M28 2L46-5M29 12L47 16', GREY, 3)) +
    box(-9, 25, 18, 16, 4, WHITE) +
    line('M0 26V40', WHITE, 2.5) +
    solid('M-19-22Q0-31 19-22C22-12 8 0 0 0C-8 0-22-12-19-22Z', PINK, -6, -20) +
    shine('M-10-19l6-2'),
);

export const moon = sign(
  solid('M-4-44C-56-34-58 40-2 45C18 46 34 36 42 20C2 26-18-10-4-44Z', YELLOW, -26, 16) +
    eye(-26, 4, 'asleep') +
    cheek(-24, 17) +
    line('M-13 24q5 4 10 1', INK, 2.5) +
    at(26, -18, shape(STAR, VIOLET[0]), 12, 0.42),
);

const sitter = (hue: Hue): string =>
  pair(at(6, -9, disc(0, -11, 5.5, 12, hue), 8)) +
  disc(0, 26, 13, 17, hue) +
  disc(0, 0, 17, 15, hue) +
  dot(-3, -3, 2.6, INK) +
  dot(9, -3, 2.6, INK) +
  line('M0 4q3 4 6 0', INK, 2);

/** Two players face each other, and the tablet lies on the table between them. */
export const table = sign(
  at(-30, -12, sitter(RED)) +
    mirrored(at(-30, -12, sitter(BLUE))) +
    pair(box(22, 24, 9, 22, 3, behind(AMBER))) +
    part('M-30 8H30L44 27V32H-44V27Z', AMBER) +
    shape('M-18 12H18L26 27H-26Z', DARK[1]) +
    shape('M-15 15H15L20 24H-20Z', GREEN[0]),
);
