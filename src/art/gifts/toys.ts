import { at, INK, oval, shape, type Art } from '../art.ts';
import { cheek, eye, face, mouth, type Mood } from '../faces.ts';
import { AMBER, BLUE, BROWN, CREAM, PINK, RED, TEAL, VIOLET, WHITE, YELLOW } from '../hues.ts';
import {
  ball as sphere,
  box,
  disc,
  dot,
  each,
  line,
  pair,
  part,
  shine,
  solid,
  tube,
} from '../kit.ts';
import { joint, shadow, standing } from './parts.ts';

export function ball(): Art {
  const body =
    dot(0, 0, 30, '#fff') +
    shape('M6-14C-8-22-18-20-24-18A30 30 0 0 0-27 13C-20-2-8-12 6-14Z', RED[0]) +
    shape('M6-14C-4 0-8 16-6 29A30 30 0 0 0 21 21C22 8 16-6 6-14Z', BLUE[0]) +
    shape('M6-14Q20-14 29-6A30 30 0 0 0 8-29Q5-22 6-14Z', YELLOW[0]) +
    `<path d="M-26 15A30 30 0 0 0 29-8C22 18-4 28-26 15Z" fill="${BLUE[2]}" fill-opacity=".14"/>` +
    disc(0, 0, 30, 30, ['none', '', BLUE[2]]) +
    dot(6, -14, 5, '#fff') +
    shine('M-22-6q1-6 5-9');
  return standing(68, 72, shadow(26) + joint('body', 0, -31, body));
}

export function drum(mood: Mood): Art {
  const stick = tube('M0 0L34-8', AMBER, 2) + disc(37, -9, 6.5, 6.5, RED);
  const body =
    solid('M-40-56L-40-10C-30 6 30 6 40-10L40-56Z', BLUE, -14, -34) +
    line('M-38-44L-30-10L-22-40M38-44L30-10L22-40', '#fff3b0', 2.5) +
    tube('M-39-10C-28 4 28 4 39-10', RED, 4) +
    disc(0, -54, 42, 15, RED) +
    disc(0, -57, 38, 12, CREAM) +
    face(0, -27, mood, 10, 0.85);
  return standing(
    100,
    102,
    shadow(46) +
      joint('body', 0, 0, body) +
      joint('stick', -44, -72, stick, 22) +
      joint('stick', -34, -84, stick, 26),
  );
}

export function teddy(mood: Mood): Art {
  const head =
    pair(disc(23, -42, 11, 11, BROWN) + dot(23, -42, 5.5, AMBER[0])) +
    sphere(0, -22, 29, 25, ['#c58c58', '#ad7648', BROWN[2]]) +
    oval(0, -13, 12, 10, CREAM[0]) +
    pair(cheek(19, -16)) +
    eye(-12, -26, mood) +
    eye(12, -26, mood) +
    mouth(0, -12, mood) +
    oval(0, -17, 4.5, 3.2, INK);
  const body =
    pair(at(19, -40, disc(0, 10, 8.5, 15, BROWN), -42)) +
    sphere(0, -23, 23, 23, ['#c58c58', '#ad7648', BROWN[2]]) +
    oval(0, -19, 12, 13, CREAM[0]) +
    pair(disc(22, -10, 12, 12, BROWN) + dot(23, -10, 6, CREAM[0])) +
    joint('head', 0, -42, head, 5) +
    pair(part('M0-39L14-45V-32Z', RED)) +
    disc(0, -39, 3.5, 3.5, RED);
  return standing(84, 106, shadow(36) + joint('body', 0, 0, body));
}

export function balloon(mood: Mood): Art {
  const body =
    line('M0 0C-10-26 10-50 0-84', WHITE, 2.5) +
    part('M0-92L7-81H-7Z', RED) +
    solid('M0-90C-22-96-38-116-38-138C-38-186 38-186 38-138C38-116 22-96 0-90Z', RED, -12, -146) +
    shine('M-27-144q1-13 12-19') +
    face(0, -134, mood);
  return standing(
    84,
    200,
    shadow(18) +
      joint('body', 0, -14, body) +
      box(-11, -18, 22, 19, 5, YELLOW) +
      line('M0-17V0M-10-9H10', RED[0]),
  );
}

export function kite(mood: Mood): Art {
  const bows = each(
    [
      [-4, 62, PINK],
      [-15, 80, BLUE],
    ] as const,
    ([x, y, hue]) => at(x, y, pair(part('M0 0L10-6V6Z', hue)), 24),
  );
  const body =
    line('M0 48C0 66-24 76-14 98', WHITE, 2.5) +
    bows +
    shape('M0-46L38-8L0 50L-38-8Z', YELLOW[0]) +
    shape('M0-46L38-8H0ZM0 50L-38-8H0Z', TEAL[0]) +
    line('M0-46L38-8L0 50L-38-8Z', TEAL) +
    dot(0, -4, 19, CREAM[0]) +
    face(0, -7, mood, 9, 0.8);
  const reel = box(-14, -14, 28, 11, 2, WHITE) + pair(box(11, -19, 7, 21, 3, AMBER));
  return standing(
    100,
    176,
    shadow(22, -18) +
      at(-18, 0, reel) +
      joint('flight', -18, -10, joint('body', 28, -104, body, 10)),
  );
}

export function bell(mood: Mood): Art {
  const body =
    joint('clapper', 0, 40, disc(0, 23, 7, 7, AMBER)) +
    disc(0, 5, 6, 6, AMBER) +
    solid('M-32 56C-20 44-30 9 0 9C30 9 20 44 32 56Q0 66-32 56Z', YELLOW, -6, 34) +
    shine('M-15 28q1-8 7-11', 3.5) +
    face(0, 38, mood, 9, 0.8);
  const frame =
    tube('M-44-2V-84C-44-136 44-136 44-84V-2', VIOLET, 6) + pair(box(33, -8, 22, 10, 5, VIOLET));
  return standing(
    114,
    140,
    shadow(54) +
      frame +
      joint('body', 0, -120, body) +
      at(0, -122, pair(part('M0 0L14-8V8Z', RED)) + disc(0, 0, 4, 4, RED)),
  );
}
