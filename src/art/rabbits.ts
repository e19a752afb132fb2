import type { Rabbit } from '../rules/index.ts';
import { INK, outlined, type Art } from './art.ts';

export interface Coat {
  readonly fur: string;
  readonly dark: string;
  readonly light: string;
}

export const COATS: Readonly<Record<Rabbit, Coat>> = {
  red: { fur: '#ee4f52', dark: '#931a22', light: '#ffd6d0' },
  blue: { fur: '#4a94f5', dark: '#173f8c', light: '#d6e8ff' },
  white: { fur: '#ffffff', dark: '#55525e', light: '#ffdfe7' },
  purple: { fur: '#ae6be8', dark: '#55238c', light: '#efdcff' },
};

function oval(x: number, y: number, rx: number, ry: number, fill: string, tilt = 0): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" transform="rotate(${tilt} ${x} ${y})"/>`;
}

function ear(
  { fur, light }: Coat,
  x: number,
  y: number,
  rx: number,
  ry: number,
  tilt: number,
): string {
  return `${oval(x, y, rx, ry, fur, tilt)}<g stroke="none">${oval(x, y, rx * 0.48, ry * 0.7, light, tilt)}</g>`;
}

/** Tall, folded, hanging and round: each rabbit is known by its outline alone. */
const EARS: Record<Rabbit, (coat: Coat) => string> = {
  red: (coat) => ear(coat, 23, 21, 7, 19.5, -7) + ear(coat, 41, 21, 7, 19.5, 7),
  blue: (coat) =>
    ear(coat, 21, 22, 7, 19, -13) +
    ear(coat, 40, 28, 6.5, 13, 12) +
    oval(50, 20, 12.5, 6, coat.fur, 28),
  white: (coat) =>
    ear(coat, 10, 52, 7, 19, 13) +
    ear(coat, 54, 52, 7, 19, -13) +
    `<path d="M25 37q-3-9 4-7q3-8 6 0q7-2 4 7z" fill="${coat.fur}"/>`,
  purple: (coat) => ear(coat, 18, 27, 10, 14, -24) + ear(coat, 46, 27, 10, 14, 24),
};

function draw(rabbit: Rabbit): Art {
  const coat = COATS[rabbit];
  const { fur, dark, light } = coat;
  const both = (part: (side: number) => string): string => part(-1) + part(1);
  const body =
    oval(51, 85, 6, 6, '#fff') +
    oval(32, 79, 17, 17, fur) +
    `<g stroke="none">${oval(32, 83, 10, 10.5, light)}</g>` +
    both((side) => oval(32 + side * 11, 94.5, 9, 4.2, fur, side * 6)) +
    both((side) => oval(32 + side * 12.5, 76, 4, 6.5, fur, side * 28)) +
    EARS[rabbit](coat) +
    oval(32, 52, 20.5, 17.5, fur);
  const face =
    oval(32, 59, 9, 7, light) +
    both((side) => oval(32 + side * 14, 57, 3.6, 2.6, '#ffa6b5')) +
    both((side) => oval(32 + side * 8.5, 49.5, 2.9, 3.6, INK)) +
    both((side) => oval(33 + side * 8.5, 48.2, 1.1, 1.2, '#fff')) +
    outlined(
      INK,
      1.1,
      '<path d="M29.8 60.5v3.7h4.4v-3.7" fill="#fff"/><path d="M26 59q3 3.5 6-.5q3 4 6 .5M32 56v2.5" fill="none"/>',
    ) +
    outlined('#d84a72', 1.6, '<path d="M29.8 54.5h4.4L32 56.7z" fill="#d84a72"/>');
  return { width: 64, height: 100, body: outlined(dark, 2, body) + face };
}

export const RABBIT_ART: Readonly<Record<Rabbit, Art>> = {
  red: draw('red'),
  blue: draw('blue'),
  white: draw('white'),
  purple: draw('purple'),
};
