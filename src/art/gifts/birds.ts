// The birds. All look to the left, where the rabbit stands to feed them.
import { at, oval, shape, type Art } from '../art.ts';
import { cheek, eye, type Mood } from '../faces.ts';
import {
  AMBER,
  BLUE,
  BROWN,
  CREAM,
  DARK,
  GREEN,
  ORANGE,
  RED,
  TEAL,
  VIOLET,
  WHITE,
  YELLOW,
  type Hue,
} from '../hues.ts';
import { ball, disc, dot, each, line, part, shine, solid, tube } from '../kit.ts';
import { joint, pond, shadow, standing } from './parts.ts';

/** A beak that points left from `x`, `y`. It opens in delight. */
function beak(x: number, y: number, mood: Mood, hue: Hue, isFlat = false): string {
  const upper = isFlat ? 'M3-6Q-6-2-16-4Q-22 2-12 3H3Z' : 'M3-6Q-8-6-15 2H3Z';
  const lower = at(3, 2, part('M0 0H-14Q-8 7 0 5Z', hue), mood === 'delighted' ? -32 : 0);
  return at(x, y, lower + part(upper, hue));
}

const legs = (height: number): string =>
  each([-10, 10], (x) => tube(`M${x}-${height}V-3h-9h15`, ORANGE, 2));

const wing = (x: number, y: number, hue: Hue, scale = 1): string =>
  joint(
    'wing',
    x,
    y,
    at(0, 0, part('M0 0C6-12 26-6 40-10Q40-2 34 1Q36 8 27 9C20 20-4 16 0 0Z', hue), 0, scale),
  );

const ripple = (half: number, y: number): string =>
  line(`M${-half} ${y}Q0 ${y + 14} ${half} ${y}`, '#fff', 4);

export function duck(mood: Mood): Art {
  const reeds =
    tube('M66-26V-78M78-24Q80-44 84-60', GREEN, 1) +
    disc(66, -84, 5.5, 13, BROWN) +
    at(85, -65, disc(0, 0, 5, 11, BROWN), 14);
  const head =
    part('M-4-38Q-4-52 4-48Q12-52 8-38Z', YELLOW) +
    ball(0, -18, 24, 23, YELLOW) +
    beak(-21, -14, mood, ORANGE, true) +
    eye(-7, -22, mood) +
    cheek(2, -11);
  const body =
    solid(
      'M-34-22C-34-46-4-44 14-40Q30-38 42-52C52-20 36 2 2 2C-22 2-34-6-34-22Z',
      YELLOW,
      -6,
      -26,
    ) +
    wing(-6, -22, YELLOW, 0.85) +
    joint('head', -15, -38, head);
  return standing(
    196,
    122,
    pond(94, 32) + reeds + at(-8, 0, ripple(44, -22) + joint('body', 0, -22, body)),
  );
}

export function swan(mood: Mood): Art {
  const head =
    tube('M2 6C-22-14 16-44 6-66', WHITE, 17) +
    disc(-4, -74, 21, 18, WHITE) +
    line('M8-60C10-40-10-24-6-8', '#fff', 12) +
    beak(-23, -69, mood, ORANGE) +
    shape('M-26-76q6-2 7 3v8h-3Z', DARK[2]) +
    eye(-8, -77, mood) +
    cheek(0, -67);
  const body =
    joint('head', -32, -30, head) +
    solid(
      'M-50-22C-50-44-20-42 10-42Q44-42 62-62C72-24 50 2 4 2C-30 2-50-2-50-22Z',
      WHITE,
      -10,
      -26,
    ) +
    joint(
      'wing',
      -14,
      -24,
      part('M0 0C0-28 26-40 56-44Q58-32 48-27Q58-20 44-11Q48-2 36 3C22 16 0 16 0 0Z', WHITE) +
        line('M26-18L48-27M24-5L44-11', WHITE[1]),
    );
  return standing(220, 158, pond(106, 35) + ripple(58, -24) + joint('body', -4, -24, body));
}

export function cockerel(mood: Mood): Art {
  const plume = 'M0 0C-6-34 14-58 38-46C46-40 48-28 44-20C38-36 18-32 10 4Z';
  const tail = each([TEAL, BLUE, GREEN], (hue, i) =>
    at(0, 0, part(plume, hue), 48 - i * 28, 0.9 + i * 0.08),
  );
  const head =
    part('M-14-42C-26-56-10-64-6-54C-8-72 12-72 8-54C18-64 28-50 14-40Z', RED) +
    part(
      'M-20-24C-22-54 22-54 21-24Q22-8 27 4Q18 9 14 3Q10 15 2 7Q-4 16-10 6Q-18 12-23 3Q-19-10-20-24Z',
      CREAM,
    ) +
    disc(-19, -13, 5, 8, RED) +
    beak(-19, -26, mood, YELLOW) +
    eye(-5, -31, mood) +
    cheek(4, -20);
  const body =
    legs(26) +
    joint('tail', 22, -54, tail) +
    solid(
      'M-38-56C-36-80-8-76 6-66Q22-60 34-66C42-36 24-18-2-18C-26-18-40-34-38-56Z',
      ORANGE,
      -12,
      -52,
    ) +
    wing(-12, -46, AMBER, 0.9) +
    joint('head', -17, -70, head);
  return standing(140, 148, shadow(34, -10) + at(-12, 0, body));
}

export function peacock(mood: Mood): Art {
  const feather = (hue: Hue): string =>
    part('M0 0C-8-30-22-66-19-86C-16-110 16-110 19-86C22-66 8-30 0 0Z', hue) +
    oval(0, -84, 11, 13, YELLOW[0]) +
    oval(0, -82, 7, 8.5, BLUE[1]) +
    dot(0, -81, 3.5, VIOLET[2]);
  const fan = each([-4, 4, -3, 3, -2, 2, -1, 1, 0], (i) =>
    at(0, 0, feather(i % 2 ? TEAL : GREEN), i * 22),
  );
  const head =
    each([-24, 0, 24], (turn) =>
      at(0, -46, line('M0 0V-20', BLUE, 2.5) + disc(0, -22, 3.5, 3.5, YELLOW), turn),
    ) +
    tube('M0 6V-24', BLUE, 17) +
    ball(-1, -36, 20, 19, BLUE) +
    oval(-6, -39, 8, 8.5, '#fff') +
    beak(-19, -33, mood, YELLOW) +
    eye(-6, -39, mood) +
    cheek(5, -28);
  const body =
    joint('tail', 0, -48, fan) +
    legs(22) +
    joint('head', -2, -62, head) +
    ball(0, -41, 27, 26, BLUE) +
    wing(0, -40, VIOLET, 0.75) +
    shine('M-19-44q1-9 8-13');
  return standing(214, 164, shadow(56) + body);
}
