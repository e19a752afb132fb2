// The pictures for grown-ups, as heads and shoulders.
import { INK, oval, shape } from '../art.ts';
import { cheek, eye, face, mouth } from '../faces.ts';
import {
  BLUE,
  BROWN,
  DARK,
  GREEN,
  ORANGE,
  PINK,
  RED,
  TEAL,
  VIOLET,
  WHITE,
  YELLOW,
  type Hue,
} from '../hues.ts';
import { ball, behind, disc, dot, each, line, pair, part, solid } from '../kit.ts';
import type { GrownUpPicture } from './names.ts';

const FAIR: Hue = ['#ffdcbd', '#f7c39b', '#96572e'];
const TAN: Hue = ['#e9b482', '#d69a64', '#7d451f'];
const DEEP: Hue = ['#b97e55', '#a0663f', '#4f2e17'];
const SILVER: Hue = ['#eceaf2', '#cfcbdb', '#6a6480'];
const GINGER: Hue = ['#dd7f3a', '#c4652a', '#743410'];

const shoulders = (hue: Hue): string => solid('M-35 47C-35 18 35 18 35 47Z', hue, -8, 32);
const head = (skin: Hue): string => pair(disc(26, 0, 5, 6, skin)) + ball(0, -2, 26, 29, skin);
/** A face with glasses. */
const glasses = (colour: string): string =>
  pair(
    cheek(17, 11) + disc(11.5, -2, 9, 9, ['#fff', '', colour]) + line('M0-3H2M21-4L26-6', colour),
  ) +
  eye(-11.5, -2) +
  eye(11.5, -2) +
  mouth(0, 12);
const BEARD = 'M-26-1C-30 44 30 44 26-1Q22 12 12 9Q0 4-12 9Q-22 12-26-1Z';
const beard = (hair: Hue, skin: Hue): string =>
  part(BEARD, hair) + oval(0, 16, 8, 5.5, skin[0]) + line('M-4.5 14.5q4.5 5 9 0', INK, 2.3);
const EYES = eye(-11, -4) + eye(11, -4) + pair(cheek(17, 4));

const CURLS = [
  [-27, -8],
  [27, -8],
  [-24, -23],
  [24, -23],
  [-13, -33],
  [13, -33],
  [0, -35],
];

export const GROWN_UPS: Readonly<Record<GrownUpPicture, string>> = {
  'grandma-bun':
    shoulders(VIOLET) +
    each([-14, -7, 0, 7, 14], (x) => dot(x, 36 - (x * x) / 40, 3, '#fff')) +
    ball(0, -36, 13, 11, SILVER) +
    head(FAIR) +
    part('M-27-2C-36-44 36-44 27-2Q20-18 0-21Q-20-18-27-2Z', SILVER) +
    line('M0-21V-32', SILVER, 2) +
    glasses(PINK[2]),
  'grandpa-moustache':
    shoulders(GREEN) +
    head(FAIR) +
    pair(part('M19-22C32-26 36-10 27-3Q20-10 19-22Z', SILVER) + line('M7-12q5-4 10 0', SILVER)) +
    line('M-7-22q7-3 14 0', FAIR[1], 2) +
    EYES +
    line('M-4 18q4 3 8 0', INK, 2.3) +
    pair(part('M0 5C10 0 14 10 20 9C18 18 4 16 0 11Z', WHITE)) +
    oval(0, 4, 4.5, 4, '#f5a587'),
  'woman-long-hair':
    solid(
      'M0-39C38-39 32 0 38 22Q38 36 20 36L-20 36Q-38 36-38 22C-32 0-38-39 0-39Z',
      GINGER,
      -8,
      -10,
    ) +
    shoulders(TEAL) +
    ball(0, -2, 25, 29, FAIR) +
    shape('M-28 0C-34-46 34-46 28 0Q16-8 8-22Q-8-8-28 0', GINGER[0]) +
    line('M26-2Q16-8 8-22Q-8-8-26-2', GINGER) +
    face(0, 3, 'awake', 11.5, 0.95),
  'man-beard':
    shoulders(RED) +
    head(FAIR) +
    part(
      'M-27-5C-34-30-18-42 4-39Q12-44 16-37C30-34 30-18 27-5Q22-12 20-21Q0-14-20-21Q-22-12-27-5Z',
      BROWN,
    ) +
    EYES +
    beard(BROWN, FAIR),
  'grandma-curls':
    shoulders(YELLOW) +
    each(CURLS, ([x, y]) => disc(x, y, 11, 11, SILVER)) +
    head(DEEP) +
    part(
      'M-24-15C-28-26-18-36-10-32Q0-40 10-32C18-36 28-26 24-15Q16-13 12-20Q6-14 0-20Q-6-14-12-20Q-16-13-24-15Z',
      SILVER,
    ) +
    pair(disc(27, 10, 3.5, 3.5, RED) + line('M19-3l3-1', DEEP, 1.5)) +
    face(0, 0, 'awake', 11.5, 0.95),
  'grandpa-cap':
    shoulders(ORANGE) +
    head(TAN) +
    EYES +
    beard(SILVER, TAN) +
    solid('M-29-16C-38-48 38-48 29-16Z', BLUE, -8, -30) +
    part('M-29-16Q0-28 29-16Q0-9-29-16Z', behind(BLUE)),
  'woman-scarf':
    shoulders(BLUE) +
    solid(
      'M0-41C28-41 35-16 33 4C32 26 16 40 0 42C-16 40-32 26-33 4C-35-16-28-41 0-41Z',
      PINK,
      -8,
      -16,
    ) +
    ball(0, -1, 23, 25, TAN) +
    part('M-22-10C-18-34 18-34 22-10Q0-24-22-10Z', behind(PINK)) +
    line('M-18 29Q2 37 24 20', PINK, 2) +
    face(0, 0, 'awake', 10.5, 0.95),
  'man-glasses':
    shoulders(WHITE) +
    head(DEEP) +
    part('M-27-4C-38-48 38-48 27-4L22-17Q8-15 2-23Q-8-15-22-17Z', DARK) +
    glasses(INK),
};
