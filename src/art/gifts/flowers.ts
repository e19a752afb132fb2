// The flowers. Each is drawn at three stages of growth: in leaf (1), in bud (2) and in bloom (3).
import { at, shape, type Art } from '../art.ts';
import { face, type Mood } from '../faces.ts';
import { CREAM, GREEN, LIME, PINK, RED, VIOLET, WHITE, YELLOW, type Hue } from '../hues.ts';
import { around, ball, disc, dot, drawn, each, line, pair, part, solid, tube } from '../kit.ts';
import { joint, leaf, pond, soil, standing } from './parts.ts';

const bud = (hue: Hue): string =>
  solid('M0 12C-20 10-16-14 0-22C16-14 20 10 0 12Z', hue, -4, -4) +
  part('M0 14C-12 14-16 4-15-2L-6 5L0-2L6 5L15-2C16 4 12 14 0 14Z', GREEN);

/** A stem of `height` when fully grown, with a bud of `hue` that opens into `bloom`. */
function flower(growth: number, height: number, hue: Hue, bloom: string, leaves = ''): Art {
  const stem = height * [0, 0.5, 0.8, 1][growth];
  const top = ['', leaf(0, 6, -30, 0.6, LIME) + leaf(0, 6, 30, 0.6, LIME), bud(hue), bloom][growth];
  const plant =
    tube(`M0 0Q-4 ${-stem / 2} 0 ${-stem}`, GREEN, 3) +
    (leaves || leaf(-2, -8, -56) + leaf(0, -stem * 0.3, 58, 0.9)) +
    joint('head', 0, -stem, top);
  return standing(92, stem + (growth === 3 ? 56 : 36), soil(28) + joint('body', 0, -5, plant));
}

export function rose(growth: number, mood: Mood): Art {
  const bloom =
    around(5, disc(0, -21, 18, 15, RED)) +
    solid('M-19-18C-22-36 22-36 19-18L0 6Z', [RED[1], RED[1], RED[2]], 0, -16) +
    line('M-9-24Q0-31 9-24Q2-18-3-23', RED, 2.2) +
    solid(
      'M-25-17Q-10-21 0-13Q10-21 25-17C30 10 16 23 0 23C-16 23-30 10-25-17Z',
      ['#ff8a80', RED[0], RED[2]],
      -6,
      -2,
    ) +
    face(0, 1, mood, 10, 0.85);
  return flower(growth, 84, RED, bloom);
}

export function daisy(growth: number, mood: Mood): Art {
  const bloom =
    around(11, disc(0, -25, 7.5, 13, WHITE)) +
    ball(0, 0, 19, 19, YELLOW) +
    face(0, -2, mood, 9, 0.75);
  return flower(growth, 66, WHITE, bloom);
}

export function hibiscus(growth: number, mood: Mood): Art {
  const petal =
    part('M0 0C-16-8-28-26-16-36Q-8-42 0-37Q8-42 16-36C28-26 16-8 0 0Z', PINK) +
    line('M-5-22l-2-7M5-22l2-7', PINK[1], 2.5);
  const bloom =
    around(5, petal) + dot(0, 0, 19, PINK[1]) + dot(0, 0, 16, CREAM[0]) + face(0, -2, mood, 9, 0.7);
  return flower(growth, 94, PINK, bloom);
}

export function hyacinth(growth: number, mood: Mood): Art {
  const floret = drawn(around(5, disc(0, -6, 4.5, 5.5, VIOLET)), 1.8) + dot(0, 0, 3, YELLOW[0]);
  const bloom =
    solid('M0-36C22-36 30 24 0 28C-30 24-22-36 0-36Z', VIOLET, -5, -6) +
    each(
      [
        [0, -32],
        [-12, -22],
        [12, -22],
        [-20, -8],
        [20, -8],
        [0, -15],
        [-22, 8],
        [22, 8],
        [-14, 23],
        [14, 23],
      ],
      ([x, y]) => at(x, y, floret, x * 3),
    ) +
    dot(0, 8, 15, VIOLET[0]) +
    face(0, 5, mood, 9, 0.75);
  return flower(
    growth,
    66,
    VIOLET,
    bloom,
    pair(part('M2 0C8-22 20-40 34-46C34-24 20-6 2 0Z', GREEN)),
  );
}

export function lily(growth: number, mood: Mood): Art {
  const pad = part('M0 0L30 12C-10 22-46 12-44-1C-42-18 40-20 44 0Q44 4 41 7Z', GREEN);
  const petal = (turn: number, hue: Hue): string =>
    at(0, 0, part('M0 0C-18-12-14-36 0-48C14-36 18-12 0 0Z', hue), turn);
  const bloom =
    each([-72, 72], (turn) => petal(turn, PINK)) +
    each([-38, 38, 0], (turn) => petal(turn, ['#ffd3e2', '', PINK[2]])) +
    part('M0 3C-30 2-24-28 0-30C24-28 30 2 0 3Z', ['#fff0f5', '', PINK[2]]) +
    face(0, -16, mood, 9, 0.75);
  const top = ['', '', at(0, -14, bud(PINK)), bloom][growth];
  const body =
    pond(70, 27) +
    at(0, -20, pad + shape('M-32 0q6-7 18-8q-10 4-18 8', LIME[0]), 0, growth === 1 ? 0.7 : 1) +
    joint('body', 0, -22, top);
  return standing(146, growth === 1 ? 60 : 82, body);
}
