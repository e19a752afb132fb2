// The motifs with fur, feathers or a croak. A poke delights them, and they wave or flap.
import { at, INK, oval, shape } from '../art.ts';
import { cheek, eye, mouth, type Mood } from '../faces.ts';
import { AMBER, BLUE, BROWN, CREAM, GREEN, GREY, ORANGE, PINK } from '../hues.ts';
import { ball, behind, disc, dot, line, pair, part, shine, solid, tube } from '../kit.ts';

export function frog(mood: Mood): string {
  const foot = 'M0 0Q-3-8 4-8Q7-12 11-8Q19-9 17 0Z';
  const arm =
    mood === 'delighted' ? tube('M20 20Q34 20 41 9', GREEN, 5) : at(5, 44, part(foot, GREEN));
  const lips =
    mood === 'awake' ? line('M-15-7Q0 8 15-7', INK, 2.6) : at(0, -7, mouth(0, 0, mood), 0, 1.4);
  return (
    pair(disc(28, 27, 14, 15, behind(GREEN)) + at(28, 44, part(foot, GREEN))) +
    ball(0, 22, 25, 22, GREEN) +
    oval(0, 26, 15, 14, '#f3fbd0') +
    pair(arm) +
    solid(
      'M-34-20C-40-48-6-50-6-28Q0-29 6-28C6-50 40-48 34-20C50-2 34 15 0 15C-34 15-50-2-34-20Z',
      GREEN,
      0,
      -22,
    ) +
    pair((mood === 'awake' ? dot(20, -27, 9.5, '#fff') : '') + cheek(28, -5)) +
    at(0, 0, eye(-17, -23.5, mood) + eye(17, -23.5, mood), 0, 1.15) +
    lips
  );
}

export function hedgehog(mood: Mood): string {
  const spines =
    'M-34 34Q-44 30-47 23L-41 17Q-47 10-48 1L-39-2Q-43-10-41-19L-31-18Q-31-28-26-34L-16-28Q-12-37-5-41L2-31Q9-37 18-37L19-26Q27-27 33-23L26-4L10 35Z';
  return (
    disc(-22, 37, 8, 5.5, CREAM) +
    disc(13, 37, 8, 5.5, CREAM) +
    at(0, 0, solid(spines, BROWN, -10, -10), mood === 'delighted' ? -5 : 0) +
    line('M-28 4l-7-3M-21-12l-5-6M-24 21l-8-1M-6-19l-1-7', '#e0b384') +
    solid(
      'M-14 14C-16-8 4-20 21-13C32-8 34 4 45 8C47 26 28 36 8 36C-6 36-13 27-14 14Z',
      CREAM,
      8,
      2,
    ) +
    disc(-5, -7, 7, 7, CREAM) +
    dot(-5, -7, 3, '#ffc2d0') +
    dot(44, 9, 5, INK) +
    eye(7, 8, mood) +
    eye(26, 5, mood) +
    cheek(0, 18) +
    mouth(20, 19, mood)
  );
}

export function bird(mood: Mood): string {
  const sings = mood === 'delighted';
  const body = 'M-32 6C-24 2-18-2-16-12C-10-42 34-40 37-10C44 18 28 35 2 35C-18 35-30 24-32 6Z';
  const feathers =
    part('M-24 4Q-32-14-43-16Q-48-10-42-2Q-49 0-46 7Q-38 18-26 20Z', behind(BLUE)) +
    part('M6-32Q-4-42 3-44Q8-44 10-40Q14-48 19-44Q21-40 17-32Z', BLUE) +
    solid(body, BLUE, 4, -8) +
    shape('M39 3C39 23 25 35 3 35C2 14 18 0 39 3Z', CREAM[0]) +
    line(body, BLUE) +
    at(3, 8, part('M-25-1C-14-4 3-8 3 4C3 17-20 17-25-1Z', behind(BLUE)), sings ? 55 : 0) +
    part(sings ? 'M33-18L46-22L39-12L47-5L34-5Z' : 'M33-18Q43-16 48-11Q42-6 34-5Z', ORANGE) +
    shine('M-7-15Q-4-24 3-26') +
    eye(20, -15, mood) +
    cheek(14, -4);
  // It settles on its feet to sleep.
  return (
    line('M-4 34V45h-6M10 34V45h7', AMBER, 3.5) +
    (mood === 'asleep' ? at(0, 8, feathers) : feathers)
  );
}

export function mouse(mood: Mood): string {
  const ear = at(
    14,
    -12,
    disc(12, -15, 18, 18, GREY) + dot(12, -15, 11, '#ffc2d0'),
    mood === 'asleep' ? 16 : 0,
  );
  const paw =
    mood === 'delighted' ? tube('M16 24L27 17', GREY, 4) : line('M13 22q-1 7-7 7', GREY, 2.5);
  return (
    tube('M16 37C44 44 48 26 40 21', PINK, 1.5) +
    ball(0, 27, 21, 17, GREY) +
    oval(0, 30, 11, 10, '#fff') +
    pair(disc(13, 43, 8, 4, PINK) + ear + paw) +
    solid(
      'M0-28C18-28 30-16 30-2C30 12 12 18 0 18C-12 18-30 12-30-2C-30-16-18-28 0-28Z',
      GREY,
      -8,
      -18,
    ) +
    pair(line('M25 2L39-1M25 7L37 11', GREY, 1.8)) +
    eye(-12, -8, mood) +
    eye(12, -8, mood) +
    pair(cheek(18, 2)) +
    mouth(0, 5, mood) +
    oval(0, -1, 4, 3, '#e5577d')
  );
}
