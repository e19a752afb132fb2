// What every garden has, and what flies about in it.
import { at, oval, shape, type Art } from '../art.ts';
import {
  AMBER,
  BLUE,
  BROWN,
  CREAM,
  DARK,
  GREEN,
  GREY,
  PINK,
  RED,
  SKY,
  VIOLET,
  WHITE,
  YELLOW,
  type Hue,
} from '../hues.ts';
import {
  around,
  ball,
  box,
  disc,
  dot,
  drawing,
  drawn,
  each,
  line,
  part,
  shine,
  solid,
  tube,
} from '../kit.ts';
import { CARROT } from '../pieces.ts';
import { joint, shadow, standing } from './parts.ts';

const floret = (x: number, y: number, hue: Hue): string =>
  at(x, y, drawn(around(5, disc(0, -6, 4.5, 5, hue)), 1.6) + dot(0, 0, 3.5, YELLOW[1]));

const DOORWAY = 'M-48 2V-62C-48-126 48-126 48-62V2Z';
const DOOR =
  part(DOORWAY, AMBER) +
  line('M-17-104V0M17-104V0', AMBER[1]) +
  disc(32, -48, 5.5, 5.5, YELLOW) +
  part('M0-62C-20-74-10-90 0-80C10-90 20-74 0-62Z', RED);

export const BURROW: Art = standing(
  330,
  180,
  shadow(164) +
    box(70, -160, 26, 56, 3, RED) +
    box(65, -168, 36, 13, 4, RED) +
    solid('M-160 0C-150-110-80-152 0-152C80-152 150-110 160 0Q0 10-160 0Z', GREEN, -40, -80) +
    line('M-40-132l-3-7M-33-133l2-8M112-30l-3-7M119-30l3-8M-128-18l-3-7M-121-18l3-8', GREEN[1]) +
    tube(DOORWAY, CREAM, 11) +
    part(DOORWAY, DARK) +
    joint('door', -48, 0, at(48, 0, DOOR)) +
    disc(-100, -58, 25, 25, CREAM) +
    disc(-100, -58, 18, 18, YELLOW) +
    line('M-117-58h34M-100-75v34', YELLOW) +
    floret(-66, -116, WHITE) +
    floret(98, -66, PINK) +
    floret(76, -96, WHITE),
);

export const WATERING_CAN: Art = drawing(
  tube('M-26-12C-52-18-50 20-27 16', BLUE, 4) +
    part('M10 12L34-16L40-10L14 26Z', BLUE) +
    at(39, -16, part('M-5 4L-11-8H11L5 4Z', GREY), 42) +
    solid('M-24-20L10-20L16 26Q-6 33-30 26Z', BLUE, -14, 0) +
    disc(-7, -20, 17, 5, [BLUE[2], '', BLUE[2]]) +
    floret(-7, 6, WHITE),
);

export const CARROT_BASKET: Art = {
  width: 150,
  height: 110,
  body: at(
    75,
    58,
    drawn(
      disc(0, 0, 68, 12, BROWN) +
        each([-2, 2, -1, 1, 0], (i) => at(i * 23, 4, at(-20, -58, CARROT.body), i * 9)) +
        solid('M-68 4Q0 22 68 4L57 40Q0 56-57 40Z', AMBER, -20, 24) +
        line('M-62 23Q0 41 62 23M-40 14l4 29M-14 16l1 31M14 16l-1 31M40 14l-4 29', AMBER[1], 2.5) +
        tube('M-68 3Q0 21 68 3', CREAM, 6),
    ),
  ),
};

/** It is empty above the line y = 50, where its load is drawn. */
export const WHEELBARROW: Art = drawing(
  tube('M-46 2L-28 16L24 30M-20 20L-26 40', AMBER, 2.5) +
    solid('M-34 2L44 2L26 26L-22 24Z', RED, -10, 10) +
    ball(26, 33, 12, 12, DARK) +
    dot(26, 33, 4, GREY[0]),
);

/** Small things that rise or fall from whatever is played with. */
export const SPARKS = {
  heart: drawing(
    solid('M0 38C-64-4-32-58 0-20C32-58 64-4 0 38Z', PINK, -10, -4) + shine('M-27-8q0-12 9-14', 7),
    6,
  ),
  note: drawing(
    part('M-4-40Q26-36 32-10Q20-20 6-20V24H-4Z', VIOLET) + ball(-13, 24, 19, 15, VIOLET),
    6,
  ),
  star: drawing(part('M0-42L13-15L42-11L21 10L26 39L0 25L-26 39L-21 10L-42-11L-13-15Z', YELLOW), 6),
  drop: drawing(
    shape('M0-30C30 6 20 30 0 30C-20 30-30 6 0-30Z', BLUE[0]) + oval(-6, 10, 4, 8, SKY[0]),
  ),
  puff: drawing(part('M-24 22C-50 20-46-12-24-10C-22-38 18-38 22-12C48-14 50 22 24 22Z', WHITE), 5),
  moon: drawing(part('M4-40C-50-36-50 40 6 40Q28 38 38 20C-4 28-20-14 4-40Z', YELLOW), 6),
} as const;

export const ONWARD: Art = drawing(part('M-28-13H0V-30L34 0L0 30V13H-28Z', YELLOW), 5);
