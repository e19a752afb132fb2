// The motifs that grow. They nod in their sleep, and lift their leaves when poked.
import { at, oval, shape } from '../art.ts';
import { face, type Mood } from '../faces.ts';
import { AMBER, BROWN, CREAM, GREEN, LIME, PINK, RED, YELLOW } from '../hues.ts';
import { around, ball, behind, dot, each, line, pair, part, shine, solid, tube } from '../kit.ts';

/** Degrees by which a leaf sinks or rises. */
const DROOP: Record<Mood, number> = { awake: 0, asleep: 16, delighted: -20 };

function leaf(x: number, y: number, turn: number, length = 28): string {
  const blade = part(`M0 0C-11-7-9-${length - 7} 0-${length}C9-${length - 7} 11-7 0 0Z`, GREEN);
  return at(x, y, blade + line(`M0-3V-${length / 2}`, GREEN, 1.8), turn);
}

export function mushroom(mood: Mood): string {
  const spots = [
    [-26, -13, 7],
    [-2, -27, 7],
    [25, -15, 8],
    [1, -8, 4.5],
  ];
  const cap =
    solid('M-45-2C-47-24-24-41 0-41C24-41 47-24 45-2C42 11-42 11-45-2Z', RED, -14, -30) +
    each(spots, ([x, y, r]) => oval(x, y, r + 1, r, '#fff'));
  return (
    solid('M-19-4C-24 10-31 30-23 40C-14 48 14 48 23 40C31 30 24 10 19-4Z', CREAM, -10, 16) +
    at(0, -3, cap, DROOP[mood] / 3) +
    face(0, 21, mood, 10, 0.95)
  );
}

export function sunflower(mood: Mood): string {
  const petal = 'M0-18C-14-26-10-42 0-47C10-42 14-26 0-18Z';
  const petals =
    at(0, 0, around(8, part(petal, behind(YELLOW))), 22.5) + around(8, part(petal, YELLOW));
  return (
    at(0, 0, petals, DROOP[mood] / 2) +
    ball(0, 0, 27, 27, AMBER) +
    pair(dot(7, -17, 1.4, BROWN[0])) +
    dot(0, -19, 1.4, BROWN[0]) +
    face(0, -2, mood)
  );
}

export function tulip(mood: Mood): string {
  const bloom =
    part('M-17-40Q-9-56 0-60Q9-56 17-40L0-20Z', behind(PINK)) +
    solid(
      'M-29-54C-16-53-6-48 0-40C6-48 16-53 29-54C39-22 28 4 0 4C-28 4-39-22-29-54Z',
      PINK,
      -6,
      -32,
    ) +
    shine('M-24-44Q-26-37-26-31') +
    face(0, -22, mood) +
    pair(oval(17, -14, 5, 3.5, PINK[1]));
  return (
    tube('M0 12V44', GREEN, 3) +
    pair(leaf(1, 45, 60 + DROOP[mood], 38)) +
    at(0, 14, bloom, DROOP[mood] / 2)
  );
}

export function clover(mood: Mood): string {
  const blade =
    solid(
      'M0 0C-10-10-25-19-22-33C-19-46-4-46 0-37C4-46 19-46 22-33C25-19 10-10 0 0Z',
      GREEN,
      0,
      -14,
    ) + line('M-15-32Q-14-37-9-37', '#c4f4b2');
  return (
    tube('M0 6Q0 36 12 45', GREEN, 2.5) +
    at(0, -4, around(4, blade), 45 + DROOP[mood] / 2) +
    dot(0, -4, 23, GREEN[0]) +
    face(0, -8, mood, 11, 1.05)
  );
}

export function apple(mood: Mood): string {
  return (
    tube('M0-22Q-1-35-6-41', BROWN, 2) +
    leaf(1, -28, 68 + DROOP[mood], 26) +
    solid(
      'M0-23C14-34 43-28 42 4C41 30 22 48 8 43Q0 41-8 43C-22 48-41 30-42 4C-43-28-14-34 0-23Z',
      RED,
      -18,
      -14,
    ) +
    shine('M-32-1Q-31-14-20-18') +
    face(0, 6, mood, 12, 1.15)
  );
}

export function strawberry(mood: Mood): string {
  const seeds = [
    [28, -8],
    [20, 20],
    [9, 28],
    [0, 36],
  ];
  const leaves =
    'M0-35Q8-42 16-39L14-33Q25-35 32-27Q25-22 18-23Q21-18 19-13Q11-14 6-20Q5-14 0-10Q-5-14-6-20Q-11-14-19-13Q-21-18-18-23Q-25-22-32-27Q-25-35-14-33L-16-39Q-8-42 0-35Z';
  return (
    solid(
      'M0-28C24-34 41-22 38-2C35 20 14 46 0 46C-14 46-35 20-38-2C-41-22-24-34 0-28Z',
      RED,
      -16,
      -14,
    ) +
    pair(each(seeds, ([x, y]) => shape(`M${x} ${y - 3}c4 5 1 6 0 6s-4-1 0-6`, '#ffe680'))) +
    at(
      0,
      mood === 'delighted' ? -3 : 0,
      tube('M0-34L2-42', GREEN, 2) + part(leaves, GREEN),
      DROOP[mood] / 4,
    ) +
    face(0, 2, mood, 11, 1.05)
  );
}

export function pear(mood: Mood): string {
  return (
    tube('M0-32Q0-40-5-44', BROWN, 2) +
    leaf(1, -33, 80 + DROOP[mood], 25) +
    solid(
      'M0-34C19-34 15-12 27 0C45 20 33 46 0 46C-33 46-45 20-27 0C-15-12-19-34 0-34Z',
      LIME,
      -8,
      -4,
    ) +
    shine('M-6-25Q-9-20-10-13') +
    dot(9, -9, 1.3, LIME[1]) +
    dot(14, -3, 1.3, LIME[1]) +
    face(0, 14, mood, 11, 1.1)
  );
}
