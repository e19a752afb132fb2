// Children's pictures: things to ride in or on.
import { at, shape } from '../art.ts';
import {
  BLUE,
  BROWN,
  DARK,
  GREEN,
  GREY,
  ORANGE,
  PINK,
  RED,
  SKY,
  WHITE,
  YELLOW,
  type Hue,
} from '../hues.ts';
import { behind, box, disc, dot, line, pair, part, shine, solid, tube } from '../kit.ts';

const wheel = (x: number, y: number, radius: number, hub: Hue = GREY): string =>
  disc(x, y, radius, radius, DARK) + dot(x, y, radius / 2, hub[0]);

const glass = (frame: Hue): Hue => [SKY[0], SKY[1], frame[2]];

export const car =
  solid(
    'M-41 24Q-47 24-47 16C-47 2-42-3-33-5C-28-38 18-38 25-6C40-4 47 2 47 16Q47 24 41 24Z',
    RED,
    -8,
    -6,
  ) +
  part('M-23-6Q-21-21-8-22V-6ZM0-22Q12-21 16-6H0Z', glass(RED)) +
  dot(40, 6, 4.2, YELLOW[0]) +
  shine('M-39 8Q-38 3-33 2') +
  line('M-10 3h7', RED) +
  wheel(-24, 24, 12) +
  wheel(24, 24, 12);

export const train =
  part('M22-30C12-30 12-42 20-41C22-49 36-48 35-41C44-40 42-29 32-31Q27-27 22-30Z', WHITE) +
  part('M19-4L16-23H35L32-4Z', YELLOW) +
  box(-12, -6, 53, 30, 12, BLUE) +
  line('M6-4V22M20-4V22', YELLOW[0]) +
  box(-41, -26, 34, 50, 3, BLUE) +
  box(-33, -17, 18, 17, 4, glass(BLUE)) +
  box(-46, -34, 44, 10, 5, RED) +
  part('M-44 18H38L47 32H-44Z', RED) +
  wheel(-24, 28, 15, YELLOW) +
  wheel(5, 34, 9, YELLOW) +
  wheel(26, 34, 9, YELLOW);

export const boat =
  line('M0-44V18', BROWN, 4) +
  part('M0-46L17-41L0-35Z', RED) +
  solid('M5-32Q32-16 38 10L5 10Z', WHITE, 9, -4) +
  solid('M-6-30L-6 10L-36 10Z', YELLOW, -12, -6) +
  solid('M-43 17L43 17Q38 40 20 40L-20 40Q-38 40-43 17Z', RED, -14, 20) +
  pair(dot(16, 26, 3.2, '#fff')) +
  dot(0, 26, 3.2, '#fff') +
  tube('M-42 40q7 6 14 0t14 0t14 0t14 0t14 0t14 0', BLUE, 3);

export const plane = at(
  0,
  2,
  part('M-4-8L-16-32H-4L18-8Z', behind(ORANGE)) +
    part('M-41-2L-46-28H-36L-22-10Z', ORANGE) +
    solid('M-43-8L20-13C38-13 47-2 47 5C47 13 34 15 20 15C-14 15-38 10-43-8Z', WHITE, 0, -6) +
    part('M27-11Q38-9 43-1H30Q26-2 27-11Z', BLUE) +
    dot(-16, -2, 3.4, BLUE[1]) +
    dot(-3, -2, 3.4, BLUE[1]) +
    dot(10, -2, 3.4, BLUE[1]) +
    part('M-6 7L-22 36H-8L18 7Z', ORANGE),
  -14,
  0.96,
);

export const rocket = at(
  3,
  -3,
  part('M-11 28C-16 42-6 48 0 57C6 48 16 42 11 28Z', ORANGE) +
    shape('M-5 30Q-7 40 0 46Q7 40 5 30', YELLOW[0]) +
    pair(part('M17 2Q34 12 31 36L13 24Z', RED)) +
    solid('M0-53C26-34 24 6 14 29L-14 29C-24 6-26-34 0-53Z', WHITE, -6, -16) +
    part('M0-53Q12-44 17-29Q0-24-17-29Q-12-44 0-53Z', RED) +
    disc(0, -6, 10.5, 10.5, BLUE) +
    shine('M-5-7q1-4 5-4', 3),
  40,
);

export const tractor =
  tube('M27-4V-24L31-28', GREY, 2) +
  solid('M-10-6L36-4Q44-3 44 5L44 24L-10 24Z', GREEN, 4, 0) +
  part('M-35-32H0L6-4V20H-35Z', GREEN) +
  part('M-28-25H-6L-1-4H-28Z', glass(GREEN)) +
  box(-41, -39, 46, 8, 4, YELLOW) +
  line('M20 4v8M28 4v8M36 4v8', GREEN) +
  `<circle cx="-21" cy="19" r="24" fill="none" stroke="${DARK[2]}" stroke-width="6" stroke-dasharray="6 6.6" stroke-linecap="butt"/>` +
  wheel(-21, 19, 22, YELLOW) +
  wheel(30, 31, 13, YELLOW);

export const bicycle =
  pair(`<circle cx="27" cy="17" r="18.5" fill="${SKY[0]}" stroke="${DARK[1]}" stroke-width="6"/>`) +
  line('M-3 17L-14-20M18-12L15-28Q22-32 28-29', DARK, 4) +
  tube('M-27 17L-12-10H19L-3 17ZM18-14L27 17', PINK, 2) +
  disc(-15, -22, 10, 4, BROWN) +
  disc(-3, 17, 5, 5, YELLOW);
