// The motifs that creep and flutter. A poke delights them, and their wings and feelers show it.
import { at, INK, oval, shape } from '../art.ts';
import { face, type Mood } from '../faces.ts';
import { AMBER, CREAM, DARK, GREEN, LIME, PINK, RED, SKY, VIOLET, YELLOW } from '../hues.ts';
import { ball, disc, dot, each, line, pair, part, shine, solid } from '../kit.ts';

/** Degrees by which a feeler or a wing sinks in sleep, or rises in delight. */
const DROOP: Record<Mood, number> = { awake: 0, asleep: 22, delighted: -12 };

export function snail(mood: Mood): string {
  const feeler = line('M0 0Q0-12 3-20', LIME, 3.5) + disc(3, -22, 4.5, 4.5, LIME);
  return (
    at(27, -14, pair(at(7, 0, feeler, DROOP[mood]))) +
    solid(
      'M-47 35C-36 30-20 16 6 16C6 8 2-17 26-17C50-17 49 6 45 18C41 34 33 40 16 40L-42 40Q-49 39-47 35Z',
      LIME,
      20,
      20,
    ) +
    ball(-17, 1, 28, 29, AMBER) +
    line('M-17 3C-10 3-11-6-18-6C-29-6-29 13-15 14C1 14 3-15-16-17', AMBER) +
    shine('M-38-5Q-36-15-28-20') +
    face(28, 1, mood, 8, 0.8)
  );
}

export function ladybird(mood: Mood): string {
  const legs = line('M28 2Q38-4 42-10M32 18Q40 17 46 20M24 32Q32 36 35 43', DARK, 4.5);
  const feeler = at(8, -33, line('M0 0Q2-8 9-9', DARK) + dot(10, -9, 3.8, DARK[2]), DROOP[mood]);
  const wing =
    solid('M0 0C22-4 38 6 38 28C38 46 20 58 0 58Z', RED, 8, 12) +
    dot(24, 23, 6, INK) +
    dot(14, 42, 6.5, INK);
  return (
    pair(legs + feeler) +
    disc(0, 16, 26, 26, DARK) +
    pair(at(0, -13, wing, mood === 'delighted' ? -15 : 0)) +
    disc(0, -16, 26, 21, DARK) +
    shape('M0-23C10-33 22-24 22-14C22 5-22 5-22-14C-22-24-10-33 0-23', CREAM[0]) +
    face(0, -14, mood, 10, 0.85)
  );
}

export function butterfly(mood: Mood): string {
  const wings =
    solid('M3 2C20-4 44 8 39 28C34 46 8 42 3 14Z', PINK, 14, 10) +
    dot(24, 24, 6, '#fff') +
    solid('M3-2C8-34 40-46 46-26C52-6 30 10 3 6Z', VIOLET, 20, -14) +
    dot(33, -19, 7.5, YELLOW[0]) +
    dot(27, -2, 3, '#fff');
  const feeler = at(
    5,
    -24,
    line('M0 0Q1-14 8-17', YELLOW) + dot(9, -17, 3.6, YELLOW[2]),
    DROOP[mood],
  );
  return (
    pair(at(0, 2, wings, mood === 'delighted' ? -9 : 0) + feeler) +
    disc(0, 20, 8, 20, YELLOW) +
    line('M-7 17q7 4 14 0M-7 26q7 4 14 0', YELLOW, 2) +
    ball(0, -9, 19, 17, YELLOW) +
    face(0, -11, mood, 10, 0.72)
  );
}

export function bee(mood: Mood): string {
  const wing = part('M0 0C-20-16-14-35 0-35C14-35 18-16 0 0Z', SKY) + shine('M-6-20q0-6 4-8', 3);
  const feeler = line('M0 0Q0-10 6-14', DARK) + dot(7, -14, 3.8, DARK[2]);
  const body = 'M-38 13C-38-6-20-16 6-16C30-16 46-4 46 13C46 32 28 42 6 42C-20 42-38 32-38 13Z';
  return (
    at(-12, -8, wing, -36 - DROOP[mood]) +
    at(-4, -10, wing, 2 - DROOP[mood] * 1.5) +
    at(17, -14, feeler, DROOP[mood] - 14) +
    at(29, -10, feeler, DROOP[mood] + 8) +
    part('M-36 7L-48 14L-36 20Z', DARK) +
    solid(body, YELLOW, 4, -4) +
    shape(
      'M-29-5Q-35 13-29 31L-20 37Q-28 13-20-11ZM-11-14Q-19 13-11 40L-1 42Q-9 13-1-16Z',
      DARK[1],
    ) +
    line(body, YELLOW) +
    face(20, 9, mood, 10, 0.95)
  );
}

export function caterpillar(mood: Mood): string {
  const arch = mood === 'delighted' ? -12 : 0;
  const rings = [
    [-37, 27, 10],
    [-24, 17 + arch, 13],
    [-5, 21 + arch / 2, 14],
    [14, 21, 15],
  ];
  const feeler = line('M0 0Q0-8 4-13', GREEN) + disc(5, -15, 4.2, 4.2, RED);
  return (
    each(
      rings,
      ([x, y, r], i) =>
        disc(x + 1, y + r + 2, 4.5, 3.5, AMBER) +
        ball(x, y, r, r, i % 2 ? GREEN : LIME) +
        dot(x - 3, y - 2, r / 4, YELLOW[0]),
    ) +
    at(21, -27, pair(at(9, 0, feeler, DROOP[mood]))) +
    ball(21, -7, 26, 23, LIME) +
    oval(9, -21, 4, 2.4, '#f1fbc4') +
    face(21, -8, mood, 10, 0.95)
  );
}
