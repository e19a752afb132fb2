// The computer, and the animals by which a child knows how strong it is.
import { INK, oval, shape } from '../art.ts';
import { cheek, eye, mouth } from '../faces.ts';
import { AMBER, BROWN, CREAM, GREY, ORANGE, RED, SKY, TEAL, WHITE, YELLOW } from '../hues.ts';
import { ball, box, disc, dot, line, pair, part, sign, solid } from '../kit.ts';

export const robot = sign(
  line('M0-22V-36', GREY) +
    disc(0, -39, 7, 7, RED) +
    box(-46, -2, 92, 22, 7, RED) +
    solid(
      'M-22-22L22-22Q37-22 37-7L37 27Q37 42 22 42L-22 42Q-37 42-37 27L-37-7Q-37-22-22-22Z',
      TEAL,
      -20,
      -10,
    ) +
    box(-27, -11, 54, 41, 11, [SKY[0], '', TEAL[2]]) +
    eye(-12, 4) +
    eye(12, 4) +
    line('M-10 16v4h20v-4', INK, 3.5),
);

export const chick = sign(
  part('M-6-32Q-12-45-3-44L0-39Q8-49 11-41L6-32Z', YELLOW) +
    pair(part('M26-4Q40-14 45-8Q44 6 30 12Z', YELLOW)) +
    ball(0, -3, 32, 31, YELLOW) +
    pair(cheek(19, -1)) +
    eye(-13, -11) +
    eye(13, -11) +
    shape('M-7-5Q0-11 7-5L0 3Z', ORANGE[1]) +
    solid('M-36 9L-24 19L-12 10L0 20L12 10L24 19L36 9C38 58-38 58-36 9Z', WHITE, -4, 28),
);

const FOX =
  'M0-26C22-26 34-12 37 2L46 14C34 34 12 42 0 42C-12 42-34 34-46 14L-37 2C-34-12-22-26 0-26Z';

export const fox = sign(
  pair(
    part('M8-24Q22-42 38-44Q44-24 35-4Z', ORANGE) +
      shape('M20-23Q26-32 33-34Q35-24 32-15Z', BROWN[1]),
  ) +
    shape(FOX, ORANGE[0]) +
    shape('M-46 14C-30 2-8 10 0 22C8 10 30 2 46 14C34 34 12 42 0 42C-12 42-34 34-46 14', CREAM[0]) +
    line(FOX, ORANGE) +
    eye(-16, 1) +
    eye(16, 1) +
    pair(cheek(26, 19)) +
    oval(0, 21, 6, 4.6, INK) +
    mouth(0, 29),
);

export const owl = sign(
  solid(
    'M-36-43Q-24-40-16-34Q0-38 16-34Q24-40 36-43L35-20C50 20 34 44 0 44C-34 44-50 20-35-20Z',
    BROWN,
    -10,
    -16,
  ) +
    oval(0, 23, 21, 18, AMBER[0]) +
    line('M-15 19q5 7 10 0q5 7 10 0q5 7 10 0M-10 29q5 7 10 0q5 7 10 0', AMBER[1], 3) +
    pair(
      line('M38 6Q24 14 28 33', BROWN) +
        disc(16, -11, 16, 16, CREAM) +
        dot(15, -11, 8, INK) +
        oval(11, 44, 7, 4, ORANGE[0]),
    ) +
    dot(-12, -14, 2.8, '#fff') +
    dot(18, -14, 2.8, '#fff') +
    shape('M-6 0Q0-7 6 0L0 12Z', ORANGE[0]),
);
