// The pictures on the buttons of home and the board, which come with the first load.
import { at, oval, shape } from '../art.ts';
import { face } from '../faces.ts';
import {
  BLUE,
  BROWN,
  CREAM,
  GREEN,
  GREY,
  ORANGE,
  PINK,
  RED,
  SKY,
  VIOLET,
  YELLOW,
} from '../hues.ts';
import {
  around,
  ball,
  behind,
  box,
  disc,
  dot,
  line,
  pair,
  part,
  shine,
  sign,
  solid,
  tube,
} from '../kit.ts';

export const bulb = sign(
  pair(line('M37-30L43-35M40-8H46', ORANGE[0], 5)) +
    box(-13, 22, 26, 23, 9, GREY) +
    line('M-12 33H12', GREY) +
    solid('M-14 23C-14 12-31 6-31-14C-31-54 31-54 31-14C31 6 14 12 14 23Z', YELLOW, -6, -14) +
    shine('M-21-20Q-18-31-8-34', 5) +
    face(0, -11, 'awake', 10),
);

const TEETH = around(6, part('M-12-29L-10-42Q0-46 10-42L12-29', behind(GREY)));

/** Grey and without a face: it is for the grown-ups. */
export const gear = sign(
  disc(0, 0, 32, 32, behind(GREY)) +
    TEETH +
    dot(0, 0, 30.5, GREY[1]) +
    dot(0, 0, 23, GREY[0]) +
    disc(0, 0, 12, 12, ['#fff', '', GREY[2]]),
);

export const house = sign(
  box(18, -41, 13, 26, 2, BROWN) +
    solid('M-33-8L0-34L33-8L33 37Q33 43 27 43L-27 43Q-33 43-33 37Z', CREAM, -20, -4) +
    part('M-12 43V23C-12 6 12 6 12 23V43Z', BLUE) +
    dot(5, 29, 2.4, YELLOW[0]) +
    disc(0, -8, 7, 7, SKY) +
    part('M-4-43Q0-46 4-43L45-8Q49 3 38 2L0-27L-38 2Q-49 3-45-8Z', RED),
);

export const present = sign(
  solid('M-34-4L34-4L34 38Q34 44 28 44L-28 44Q-34 44-34 38Z', PINK, -22, 24) +
    pair(part('M0-20C6-46 30-48 29-32C28-22 14-20 0-20Z', YELLOW)) +
    box(-41, -20, 82, 20, 6, PINK) +
    part('M-8-20H8V44H-8Z', YELLOW) +
    shine('M-32-11h12') +
    disc(0, -22, 8, 7, behind(YELLOW)),
);

export const globe = sign(
  ball(0, 0, 44, 44, BLUE) +
    shape(
      'M-36-24Q-24-42-4-43Q2-32-10-26Q-8-14-20-10Q-22-4-12 0Q0 6-6 18Q-12 24-16 36Q-26 26-25 12Q-40 0-36-24M16-40Q40-28 43-2Q36-4 34 8Q34 24 22 29Q16 20 18 10Q4 6 7-6Q10-14 20-14Q8-24 16-40',
      GREEN[0],
    ) +
    disc(0, 0, 44, 44, ['none', '', BLUE[2]]),
);

export const lens = sign(
  tube('M16 16L38 38', BROWN, 11) +
    disc(-11, -11, 34, 34, YELLOW) +
    ball(-11, -11, 24, 24, SKY) +
    line('M-26-13Q-25-24-14-26', '#fff', 5),
);

export const LOUDSPEAKER =
  solid(
    'M-40-15L-26-15L-5-35Q2-39 2-31L2 31Q2 39-5 35L-26 15L-40 15Q-45 15-45 10L-45-10Q-45-15-40-15Z',
    BLUE,
    -20,
    -10,
  ) + line('M-26-14V14', BLUE);

export const speaker = sign(LOUDSPEAKER + line('M16-14Q25 0 16 14M30-28Q52 0 30 28', BLUE, 7));

export const heart = sign(
  solid(
    'M0-22C12-48 46-40 45-12C44 12 14 32 0 42C-14 32-44 12-45-12C-46-40-12-48 0-22Z',
    RED,
    -6,
    -12,
  ) + shine('M-34-14Q-33-26-22-27', 6),
);

export const STAR =
  'M-5-41Q0-49 5-41L15-22L39-18Q49-16 42-8L26 9L30 34Q31 44 21 40L0 30L-21 40Q-31 44-30 34L-26 9L-42-8Q-49-16-39-18L-15-22Z';

export const star = sign(solid(STAR, YELLOW, -5, -6) + shine('M-3-29L-8-18'));

export const crown = sign(
  solid('M-35 32L-41-18L-18 2L0-30L18 2L41-18L35 32Q0 42-35 32Z', YELLOW, -10, 14) +
    pair(disc(40, -21, 6, 6, YELLOW) + dot(22, 20, 4.5, BLUE[1])) +
    disc(0, -33, 7, 7, YELLOW) +
    disc(0, 18, 7, 8, RED),
);

export const sleep = sign(tube('M4-39H38L4-3H38M-40 8H-14L-40 38H-14', VIOLET, 8));

const PRINT =
  oval(0, 9, 12, 17, BROWN[1]) +
  pair(oval(11, -12, 4.5, 6.5, BROWN[1])) +
  oval(0, -18, 5, 7, BROWN[1]);

export const footprints = sign(at(-21, 17, PRINT, -12, 1.1) + at(21, -17, PRINT, 12, 1.1));
