// Children's pictures: things to eat.
import { at, INK, oval, shape } from '../art.ts';
import { face } from '../faces.ts';
import { AMBER, BLUE, BROWN, CREAM, GREEN, ORANGE, PINK, RED, YELLOW } from '../hues.ts';
import { ball, box, disc, dot, each, line, pair, part, shine, solid, tube } from '../kit.ts';

const BANANA = 'M22-34L31-33C58 20 8 58-43 29L-44 21C-4 20 22 0 22-34Z';

export const banana =
  part('M22-32L20-44L30-45L31-31Z', BROWN) +
  shape(BANANA, YELLOW[0]) +
  shape('M37-10C40 30-2 52-43 29C0 44 34 24 37-10', YELLOW[1]) +
  line(BANANA, YELLOW) +
  line('M-43 22V28', BROWN, 5) +
  at(14, 15, face(0, 0, 'awake', 9, 0.85), -38);

const cherry = (x: number, y: number): string =>
  ball(x, y, 22, 21, ['#e5405a', '#c22a48', '#7d1630']) +
  shine(`M${x - 15} ${y - 6}q2-6 7-8`, 3) +
  face(x, y + 1, 'awake', 9, 0.75);

export const cherries =
  tube('M-22 2Q-16-26 4-39Q16-18 22 6', GREEN, 1.5) +
  part('M4-39Q22-52 40-34Q20-22 4-39Z', GREEN) +
  cherry(-24, 17) +
  cherry(24, 23);

export const watermelon = at(
  0,
  -1,
  solid('M-46-18L46-18C46 52-46 52-46-18Z', GREEN, 0, -16) +
    shape('M-39-18H39C39 41-39 41-39-18', '#f3fbd0') +
    shape('M-35-18H35C35 35-35 35-35-18', RED[0]) +
    line('M-44-18H44', RED) +
    pair(oval(26, -9, 1.8, 3, INK) + oval(12, 15, 1.8, 3, INK)) +
    oval(0, 19, 1.8, 3, INK) +
    face(0, -5, 'awake', 10, 0.95),
  -12,
);

export const icecream =
  solid('M-21 4L21 4L3 45Q0 49-3 45Z', AMBER, -4, 10) +
  line('M-15 14L7 33M0 10L13 22M15 14L-7 33M0 10L-13 22', AMBER[2], 1.8) +
  solid(
    'M-27-6C-32-46 32-46 27-6C36 4 24 14 16 8Q8 16 0 9Q-8 16-16 8C-24 14-36 4-27-6Z',
    PINK,
    -8,
    -18,
  ) +
  disc(2, -40, 6.5, 6.5, RED) +
  shine('M-19-19Q-16-26-10-28') +
  face(0, -10, 'awake', 10, 0.95) +
  pair(oval(15, -2.5, 4.8, 3.3, PINK[1]));

export const cake =
  each(
    [-20, 0, 20],
    (x) =>
      box(x - 3, -28, 6, 20, 2, BLUE) +
      part(`M${x}-45c8 9 4 13 0 13s-8-4 0-13Z`, [YELLOW[0], '', ORANGE[1]]),
  ) +
  box(-37, -6, 74, 44, 6, ['#c68a58', '', BROWN[2]]) +
  part(
    'M-39 0Q-39-12-26-12H26Q39-12 39 0C39 12 26 12 24 4C20 12 10 12 8 4C4 11-4 11-8 4C-10 12-20 12-24 4C-26 12-39 12-39 0Z',
    CREAM,
  ) +
  pair(dot(12, -4, 2.4, RED[0]) + dot(30, -2, 2.4, GREEN[1])) +
  face(0, 20, 'awake', 11, 0.95) +
  box(-46, 37, 92, 7, 3.5, PINK);

export const pizza =
  solid('M-36-26Q0-44 36-26L3 44Q0 48-3 44Z', YELLOW, -6, -20) +
  tube('M-35-29Q0-46 35-29', AMBER, 9) +
  disc(-17, -18, 6, 6, RED) +
  disc(14, -20, 6.5, 6.5, RED) +
  disc(0, 24, 5.5, 5.5, RED) +
  line('M-4-25l4 3M-9 15l2 2M8 14l2-2', GREEN[1]) +
  face(0, -4, 'awake', 9, 0.85);
