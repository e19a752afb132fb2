// Children's pictures: animals of the land.
import { at, INK, oval, shape } from '../art.ts';
import { cheek, eye, face, mouth } from '../faces.ts';
import {
  AMBER,
  BLUE,
  BROWN,
  CREAM,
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
  type Hue,
} from '../hues.ts';
import { around, ball, behind, disc, dot, line, pair, part, solid, tube } from '../kit.ts';

const eyes = (gap: number, y: number): string => eye(-gap, y) + eye(gap, y);

const MANE: Hue = ['#d9722b', '#bd5a1e', '#74330c'];

export const lion =
  around(11, part('M-11-33Q-10-43 3-47Q3-41 11-33L0 0Z', MANE)) +
  dot(0, 0, 36, MANE[0]) +
  pair(disc(22, -24, 10, 10, YELLOW) + dot(22, -24, 4.5, AMBER[1])) +
  ball(0, 2, 29, 27, YELLOW) +
  pair(oval(6, 13, 9, 8, CREAM[0]) + cheek(20, 8) + line('M0 9V13Q4 18 9 14', INK, 2.2)) +
  eyes(12, -3) +
  part('M-4 6H4L0 10Z', ['#7a3b2a', '', '#7a3b2a']);

export const elephant =
  pair(
    solid('M16-22C34-44 50-26 47-2C45 20 28 22 18 10Z', GREY, 26, -14) +
      oval(35, -8, 7, 14, '#ffc2d0'),
  ) +
  ball(0, -6, 29, 29, GREY) +
  pair(part('M16 12Q21 22 29 24Q16 33 8 19Z', [CREAM[0], '', GREY[2]]) + cheek(20, 4)) +
  tube('M0 8V27C0 43 14 42 20 38', GREY, 11) +
  dot(0, 3, 11, GREY[0]) +
  line('M-3 16h6M-3 23h6', GREY[1], 2.5) +
  eyes(13, -8);

export const pig =
  pair(part('M12-28Q28-44 42-38Q44-22 34-12Z', behind(PINK))) +
  ball(0, 4, 41, 36, PINK) +
  disc(0, 12, 16, 11.5, behind(PINK)) +
  pair(oval(6, 12, 2.6, 4, PINK[2]) + oval(28, 11, 6, 4, PINK[1])) +
  eyes(18, -5) +
  mouth(0, 28);

const COW = 'M0-33C22-33 29-16 29 2L29 20L-29 20L-29 2C-29-16-22-33 0-33Z';

export const cow =
  pair(
    part('M12-30Q24-32 24-45Q36-32 23-20Z', YELLOW) +
      at(35, -12, disc(0, 0, 12, 7.5, DARK) + oval(0, 0, 6, 3, PINK[0]), 14),
  ) +
  shape(COW, '#fff') +
  shape('M3-33C22-32 29-16 29 2C12 8-4-14 3-33M-29-4Q-18-18-21-24Q-28-16-29-4', GREY[2]) +
  line(COW, DARK) +
  dot(13, -7, 7.5, '#fff') +
  eyes(13, -7) +
  ball(0, 24, 34, 20, PINK) +
  pair(oval(13, 19, 3.2, 4.4, PINK[2])) +
  mouth(0, 30);

export const panda =
  pair(disc(29, -27, 14, 14, DARK)) +
  ball(0, 4, 42, 37, ['#fff', WHITE[1], DARK[2]]) +
  pair(at(17, 1, oval(0, 0, 10.5, 13.5, '#75677c'), -28) + cheek(28, 19)) +
  eyes(16, 0) +
  oval(0, 15, 6, 4.2, INK) +
  mouth(0, 23);

export const monkey =
  pair(disc(35, 2, 12, 13, BROWN) + oval(37, 2, 6, 7, CREAM[1])) +
  part('M-8-32Q-8-44 0-40Q8-48 9-32Z', BROWN) +
  ball(0, 2, 35, 37, BROWN) +
  pair(oval(11, -6, 15, 16, CREAM[0])) +
  oval(0, 17, 26, 17, CREAM[0]) +
  eyes(11, -5) +
  pair(dot(3, 7, 1.7, INK) + cheek(19, 10)) +
  line('M-13 17Q0 31 13 17', INK, 2.6);

export const giraffe =
  part('M-8 0L-12 46H18L10 0Z', YELLOW) +
  oval(7, 39, 6, 4.5, AMBER[1]) +
  oval(-3, 30, 5, 4, AMBER[1]) +
  pair(
    tube('M8-26L11-39', YELLOW, 2) +
      disc(11, -41, 5, 5, BROWN) +
      part('M17-20Q28-33 42-28Q37-12 20-11Z', YELLOW),
  ) +
  ball(0, -9, 23, 22, YELLOW) +
  oval(-9, -23, 5, 3.5, AMBER[1]) +
  oval(6, -24, 3.5, 3, AMBER[1]) +
  ball(0, 10, 22, 14, AMBER) +
  eyes(11, -11) +
  pair(dot(7, 5, 2, AMBER[2])) +
  mouth(0, 13);

export const unicorn =
  part('M-8-30C-36-34-42-12-38 2C-50 14-46 36-34 44L-8 30Z', VIOLET) +
  part('M-8-24C-28-20-30 0-26 8C-36 20-32 36-26 44L-4 30Z', PINK) +
  part('M8-24L30-47L23-16Z', YELLOW) +
  line('M15-30L23-26M22-38L26-36', YELLOW, 2) +
  solid(
    'M-22 44C-20 24-22 8-18-8C-12-32 18-30 27-10C31-2 44 2 44 14C44 30 24 30 12 24Q11 36 16 44Z',
    WHITE,
    0,
    6,
  ) +
  part('M-13-19Q-20-36-10-42Q0-34-2-22Z', WHITE) +
  part('M-4-25C6-34 20-26 20-17C10-12 0-16-4-25Z', PINK) +
  eye(12, -2) +
  cheek(6, 10) +
  dot(36, 10, 2, WHITE[2]) +
  line('M24 18q5 4 10 2', INK, 2.3);

export const dinosaur =
  part(
    'M-3-26L-13-26L-9-15L-19-12L-13-3L-24 0L-18 9L-29 10L-24 20L0 10ZM-2-28L-4-42L8-37Z',
    ORANGE,
  ) +
  part('M12 30V44H27Q28 38 22 37V26Z', behind(GREEN)) +
  part(
    'M-47 12Q-34 26-20 16C-8 8-8-8-6-20C-3-44 28-42 36-33C50-28 48-6 32-5L22-4C32 14 26 32 10 36Q13 40 12 44H-8V36C-26 38-44 32-47 12Z',
    GREEN,
  ) +
  shape('M21 2C28 16 23 29 11 33C4 22 10 8 21 2', '#e9f8bd') +
  part('M8 6Q18 8 29 6Q35 12 28 15Q16 18 7 14', GREEN) +
  eye(14, -24) +
  cheek(8, -13) +
  dot(37, -24, 1.8, GREEN[2]) +
  shape('M24-14l3 6l3-5l3 5l3-6', '#fff') +
  line('M20-16Q28-11 40-14', INK, 2.3);

export const snake =
  tube('M-39 20Q-38 37-22 37H16C40 37 40 14 16 14H-10C-32 14-32-20 2-24', TEAL, 12) +
  line('M-20 33v8M-4 33v8M12 33v8M26 26h8M12 10v8M-4 10v8M-27 0l8-1', YELLOW[0], 4) +
  ball(14, -24, 24, 19, TEAL) +
  line('M15-17V-7l-3 3m3-3l3 3', RED[1], 2.8) +
  face(15, -26, 'awake', 10, 0.9);

export const penguin =
  pair(part('M26-8Q44 4 44 24Q32 22 26 12Z', DARK) + disc(14, 42, 11, 5, ORANGE)) +
  solid(
    'M0-45C24-45 30-20 32 6C36 32 20 41 0 41C-20 41-36 32-32 6C-30-20-24-45 0-45Z',
    DARK,
    -8,
    -24,
  ) +
  shape('M0-24C8-40 26-28 21-8C30 16 22 37 0 37C-22 37-30 16-21-8C-26-28-8-40 0-24', '#fff') +
  eyes(11, -17) +
  pair(cheek(16, -7)) +
  shape('M-7-11Q0-16 7-11L0-2Z', ORANGE[0]) +
  pair(part('M0 8L11 3V13Z', BLUE));
