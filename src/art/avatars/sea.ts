// Children's pictures: animals of the sea.
import { INK, shape } from '../art.ts';
import { cheek, eye, face, mouth } from '../faces.ts';
import { BLUE, ORANGE, RED, SKY, VIOLET, YELLOW } from '../hues.ts';
import { ball, behind, disc, dot, line, pair, part, shine, solid, tube } from '../kit.ts';

const WHALE =
  'M-46 12C-46-28 12-28 20 4C23 12 30 8 30-2C20-4 18-14 19-20Q30-20 33-12Q38-20 47-19C48-10 46-4 40-2C42 26 20 40-10 40C-34 40-46 30-46 12Z';

export const whale =
  line('M-15-22C-15-42-28-42-31-34M-15-22C-15-44-2-44 1-36', BLUE[0], 5) +
  shape(WHALE, BLUE[0]) +
  shape('M-44 23Q-10 34 32 23C22 36 6 40-10 40C-28 40-39 34-44 23', SKY[0]) +
  line(WHALE, BLUE) +
  part('M2 22Q6 38 19 36Q20 26 14 20', behind(BLUE)) +
  shine('M-37 0Q-34-8-26-11') +
  face(-17, 7);

const FISH = 'M-24 2C-14-34 36-36 46 2C36 38-14 36-24 2Z';

export const fish =
  part(
    'M-18 2Q-32-24-46-22Q-46-6-40 2Q-46 10-46 26Q-32 28-18 2ZM-8-16Q-8-48 24-24ZM-2 22Q-4 48 20 27Z',
    YELLOW,
  ) +
  solid(FISH, ORANGE, 10, -12) +
  shape('M-3-21Q-11 2-3 24L6 27Q-2 2 6-24Z', '#fff') +
  line(FISH, ORANGE) +
  eye(26, -5) +
  cheek(20, 7) +
  line('M31 9q4 4 9 0', INK, 2.3) +
  disc(41, -31, 4, 4, SKY) +
  disc(32, -42, 3, 3, SKY);

export const octopus =
  pair(
    tube('M20 4C30 22 44 16 41 3', behind(VIOLET), 7) +
      tube('M15 10C18 34 32 38 38 30', VIOLET, 7) +
      tube('M5 10C4 32 8 42 16 41', VIOLET, 7),
  ) +
  ball(0, -13, 32, 31, VIOLET) +
  shine('M-22-22Q-19-32-10-35') +
  dot(12, -32, 3, VIOLET[1]) +
  dot(20, -25, 2.2, VIOLET[1]) +
  face(0, -9, 'awake', 12, 1.1);

export const crab =
  pair(
    line('M26 20Q40 18 45 26M24 26Q36 28 38 38M16 32Q24 34 25 42M10 0V-12', RED, 4.5) +
      tube('M24 8Q36 4 35-10', RED, 3) +
      part('M35-8C18-10 18-32 29-38L34-24L42-37C51-28 49-10 35-8Z', RED),
  ) +
  ball(0, 16, 32, 21, RED) +
  pair(disc(10, -13, 8.5, 9, ['#fff', '', RED[2]]) + cheek(18, 15)) +
  eye(-10, -13) +
  eye(10, -13) +
  mouth(0, 13, 'delighted');
