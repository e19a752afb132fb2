// The pictures in dialogs and menus, which are no part of the first load.
import { at, INK, oval, shape, times } from '../art.ts';
import { cheek, eye, face } from '../faces.ts';
import {
  AMBER,
  BLUE,
  BROWN,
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
  each,
  line,
  mirrored,
  pair,
  part,
  shine,
  sign,
  solid,
} from '../kit.ts';
import { LOUDSPEAKER, STAR } from './things.ts';

export const abacus = sign(
  box(-43, -39, 86, 78, 10, AMBER) +
    box(-34, -30, 68, 60, 3, ['#fff', '', AMBER[2]]) +
    line('M-34-18H34M-34 0H34M-34 18H34', AMBER, 2.5) +
    each([RED, GREEN, BLUE], (hue, row) =>
      times(row + 1, (i) => disc(i * 17 - 22, row * 18 - 18, 7, 7, hue)),
    ),
);

export const child = sign(
  part('M-30 46Q-28 22 0 22Q28 22 30 46Z', GREEN) +
    pair(disc(32, 0, 6, 7, AMBER)) +
    ball(0, -5, 32, 32, ['#f8c99b', '#eeb07c', AMBER[2]]) +
    part('M-33-6C-40-52 40-52 33-6Q24-12 20-23Q4-10-20-20Q-24-10-33-6Z', BROWN) +
    face(0, 2, 'awake', 12, 1.05),
);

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

export const printer = sign(
  box(-25, -42, 50, 34, 4, WHITE) +
    box(-45, -18, 90, 46, 11, BLUE) +
    dot(32, -6, 4, YELLOW[0]) +
    box(-26, 8, 52, 36, 4, WHITE) +
    line('M-33 8H33', BLUE, 5) +
    line('M-15 21H15M-15 32H5', GREY[1]),
);

const STRIKE = line('M-36-36L36 36', '#fff', 15) + line('M-36-36L36 36', RED[1], 8);
const NOTES =
  part('M-18-30L38-42V22H30V-20L-10-11V32H-18Z', VIOLET) +
  ball(-26, 31, 16, 13, VIOLET) +
  ball(22, 21, 16, 13, VIOLET);

export const speakerOff = sign(LOUDSPEAKER + line('M18-13L44 13M44-13L18 13', RED[1], 8));
export const music = sign(NOTES);
export const musicOff = sign(NOTES + STRIKE);

export const moon = sign(
  solid('M-4-44C-56-34-58 40-2 45C18 46 34 36 42 20C2 26-18-10-4-44Z', YELLOW, -26, 16) +
    eye(-26, 4, 'asleep') +
    cheek(-24, 17) +
    line('M-13 24q5 4 10 1', INK, 2.5) +
    at(26, -18, shape(STAR, VIOLET[0]), 12, 0.42),
);

/** The one large button of a player who cannot point. */
export const switchButton = sign(
  line('M30 14C52 12 46-12 34-16C22-20 24-36 40-38', DARK, 5) +
    part('M-45 6V18C-45 50 37 50 37 18V6Z', behind(BLUE)) +
    disc(-4, 6, 41, 24, BLUE) +
    part('M-35-6V4C-35 27 27 27 27 4V-6Z', behind(YELLOW)) +
    disc(-4, -6, 31, 17, YELLOW) +
    shine('M-24-8Q-19-14-9-15'),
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

/** A sum on a slate. */
export const numbers = sign(
  box(-46, -34, 92, 68, 10, AMBER) +
    box(-38, -26, 76, 52, 4, ['#2f6b55', '', AMBER[2]]) +
    line('M-30-7L-23-13V13M13-7C15-18 32-15 27-3L14 13H29', '#fff', 5.5) +
    line('M-12 0H4M-4-8V8', YELLOW[0], 5),
);
