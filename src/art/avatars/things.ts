// Children's pictures: the weather, and things that every child can name.
import { at, INK, shape } from '../art.ts';
import { face } from '../faces.ts';
import {
  AMBER,
  BLUE,
  BROWN,
  DARK,
  GREEN,
  GREY,
  ORANGE,
  PINK,
  RED,
  TEAL,
  VIOLET,
  WHITE,
  YELLOW,
} from '../hues.ts';
import {
  around,
  ball,
  behind,
  box,
  disc,
  dot,
  each,
  line,
  pair,
  part,
  shine,
  solid,
  tube,
} from '../kit.ts';

/** Its rays stand apart, so that nobody takes it for the lion or the sunflower. */
export const sun =
  around(8, line('M0-38V-45', ORANGE[0], 7)) +
  ball(0, 0, 30, 30, YELLOW) +
  shine('M-20-10Q-17-18-9-21') +
  face(0, -1);

const CLOUD = 'M19 33C6 33 6 16 17 16C17 2 37 2 38 15C51 16 51 33 38 33Z';

export const rainbow =
  line('M-29 12V6A29 29 0 0 1 29 6V12', VIOLET, 33) +
  each([RED, ORANGE, YELLOW, GREEN, BLUE], (hue, i) => {
    const radius = 40 - i * 5.5;
    return line(`M${-radius} 20V6A${radius} ${radius} 0 0 1 ${radius} 6V20`, hue[0], 5.8);
  }) +
  pair(part(CLOUD, WHITE));

export const umbrella =
  tube('M0-43V34C0 47-17 47-17 35', AMBER, 2) +
  solid('M-46 6C-46-50 46-50 46 6Q34-4 23 6Q12-4 0 6Q-12-4-23 6Q-34-4-46 6Z', VIOLET, -6, -24) +
  part('M0-36C18-28 23-10 23 6Q12-4 0 6Q-12-4-23 6C-23-10-18-28 0-36Z', [
    YELLOW[0],
    '',
    VIOLET[2],
  ]) +
  face(0, -16, 'awake', 9, 0.8) +
  pair(shape('M32 18c8 10 4 13 0 13s-8-3 0-13', BLUE[0]));

export const snowman =
  pair(line('M22 18L42 6M35 10L36 1M35 10L44 14', BROWN)) +
  ball(0, 25, 27, 22, WHITE) +
  ball(0, -9, 22, 19, WHITE) +
  tube('M-17 7Q0 15 17 7M11 12L14 24', RED, 3.5) +
  box(-13, -46, 26, 20, 3, DARK) +
  box(-21, -29, 42, 5, 2.5, DARK) +
  dot(-8, -13, 3, INK) +
  dot(8, -13, 3, INK) +
  shape('M-1-10L17-5L-1-3Q-4-6-1-10', ORANGE[1]) +
  dot(-2, 24, 2.6, INK) +
  dot(-2, 34, 2.6, INK);

export const guitar = at(
  -2,
  2,
  solid(
    'M0-14C18-14 21-2 16 8C34 22 28 48 0 48C-28 48-34 22-16 8C-21-2-18-14 0-14Z',
    ORANGE,
    -4,
    10,
  ) +
    box(-4.5, -44, 9, 44, 1, BROWN) +
    pair(line('M7-53h4M7-46h4', BROWN)) +
    box(-7, -58, 14, 17, 4, AMBER) +
    dot(0, 12, 9, BROWN[2]) +
    line('M-9 33H9', BROWN, 5) +
    line('M-1.7-42V32M1.7-42V32', '#fff', 1) +
    shine('M-18 28q0-6 4-10'),
  42,
);

export const castle =
  line('M0-14V-44', BROWN) +
  part('M0-45L17-39L0-32Z', YELLOW) +
  part('M-22 43V-16H-12V-8H-5V-16H5V-8H12V-16H22V43Z', behind(GREY)) +
  pair(
    box(20, -12, 22, 55, 2, GREY) +
      part('M16-12L31-41L46-12Z', PINK) +
      shape('M27 12V3C27-3 35-3 35 3V12', DARK[0]),
  ) +
  part('M-11 43V24C-11 8 11 8 11 24V43Z', AMBER) +
  line('M0 13V43', AMBER, 2);

export const boot =
  solid('M-32-36L10-36L10 2C16 12 42 8 42 34L-34 34Q-30 0-32-36Z', TEAL, -20, 12) +
  box(-36, -44, 50, 12, 5, YELLOW) +
  part('M-35 33H43V43H-6V40H-14V43H-35Z', YELLOW) +
  shine('M20 18q7 1 11 6') +
  face(-11, -10, 'awake', 9, 0.85);

export const key = at(
  -3,
  0,
  part('M-6-2V50Q0 55 6 50V48H21V39H13V33H21V24H6V-2Z', YELLOW) +
    ball(0, -24, 25, 25, YELLOW) +
    disc(0, -24, 9, 9, ['#fff', '', YELLOW[2]]) +
    shine('M-17-27Q-16-37-7-41'),
  -42,
);
