// What players in a room send to each other.
import { at, INK, oval } from '../art.ts';
import { cheek } from '../faces.ts';
import { BLUE, GREEN, ORANGE, PINK, RED, VIOLET, WHITE, YELLOW, type Hue } from '../hues.ts';
import { ball, disc, dot, line, pair, part, sign, solid } from '../kit.ts';

/** An open paw, about its middle. */
const paw = (hue: Hue): string =>
  solid(
    'M-16 40L-17 24C-40 10-38-18-22-17C-26-40-4-44 0-28C4-44 26-40 22-17C38-18 40 10 17 24L16 40Q0 45-16 40Z',
    hue,
    -4,
    -4,
  ) +
  pair(oval(11, -22, 4.6, 6, PINK[0]) + oval(24, -5, 4, 5.5, PINK[0])) +
  oval(0, 5, 13, 11, PINK[0]);

export const wave = sign(
  at(0, 3, paw(WHITE), 14) + line('M-43-14Q-41-30-29-39M43 17Q41 28 33 36', BLUE[1], 5),
);

export const clap = sign(
  at(17, 12, paw(YELLOW), -24, 0.8) +
    at(-15, 12, paw(WHITE), 24, 0.8) +
    line('M0-30V-45M-18-28L-28-40M18-28L28-40', ORANGE[1], 6),
);

export const wow = sign(
  pair(at(16, -12, disc(0, -15, 10, 19, YELLOW) + oval(0, -15, 4.5, 11, PINK[0]), 16)) +
    ball(0, 12, 41, 34, YELLOW) +
    pair(dot(16, 2, 10, '#fff') + dot(15, 2, 5.5, INK) + cheek(28, 19)) +
    oval(0, 28, 8.5, 11, '#7a1f35') +
    oval(0, 33, 5, 4, '#ff8fa3'),
);

export const party = sign(
  part('M-43 43L-20-16L16 20Z', VIOLET) +
    line('M-27 7Q-20 21-8 26M-34 25Q-30 32-25 34', YELLOW[0], 5) +
    at(-2, 2, ball(0, 0, 25, 9, PINK), 45) +
    line('M-2-2Q-2-22 10-24Q20-26 18-40', BLUE[1], 5) +
    line('M4 4Q18-10 28-2Q36 4 44-6', RED[0], 5) +
    dot(-14, -34, 5, GREEN[1]) +
    dot(35, -26, 6, YELLOW[1]) +
    dot(36, 22, 5, ORANGE[0]),
);
