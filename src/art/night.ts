// The sky over the burrows at bedtime.
import { at, shape, times, type Art } from './art.ts';
import { STAR } from './buttons/things.ts';
import { face } from './faces.ts';
import { BLUE, WHITE, type Hue } from './hues.ts';
import { ball, disc, dot, drawing, solid, tube } from './kit.ts';

const MOONLIGHT: Hue = ['#fff3c4', '#f7dc8f', '#b88a30'];

/** The grass by moonlight. */
export const NIGHT_TURF: Hue = ['#4f9f78', '#3d8468', '#1c4a44'];

/** A full moon, asleep in a nightcap. */
export const SLEEPING_MOON: Art = drawing(
  dot(0, 5, 50, '#fff3c414') +
    dot(0, 5, 42, '#fff3c420') +
    ball(0, 5, 33, 33, MOONLIGHT) +
    dot(-21, 22, 3, MOONLIGHT[1]) +
    dot(14, 27, 3.5, MOONLIGHT[1]) +
    face(-2, 8, 'asleep', 11) +
    at(
      3,
      -14,
      solid('M-27 0C-24-34 24-44 41-8L27-10L27 0Z', BLUE, 2, -18) +
        tube('M-27 1Q0-6 27 1', WHITE, 6) +
        disc(41, -5, 6, 6, WHITE),
      14,
    ),
  1.8,
);

export const NIGHT_STAR: Art = drawing(shape(STAR, '#ffeaa0'));

/** Wider than any screen, which shows their middle. */
export const NIGHT_HILLS: Art = {
  width: 3600,
  height: 100,
  body:
    shape(`M0 45${times(6, () => 'q150-70 300 0t300 0')}V100H0`, '#3a4f8a') +
    shape(`M-160 72${times(5, () => 'q200-55 400 0t400 0')}V100H0`, '#2f6a66'),
};
