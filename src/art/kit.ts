// The shapes that every drawing is made of, so that all look drawn by one hand: a dark line of the
// thing's own hue, one shade at the lower right, and one highlight at the upper left.
import { at, oval, shape, times, type Art } from './art.ts';
import type { Hue } from './hues.ts';

/** Sets the pen for the shapes below. */
export const drawn = (body: string, width = 3): string =>
  `<g stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round">${body}</g>`;

/** A square picture whose `body` is drawn about its middle, from -50 to 50 each way. */
export const drawing = (body: string, lineWidth = 3): Art => ({
  width: 100,
  height: 100,
  body: at(50, 50, drawn(body, lineWidth)),
});

/** A drawing for a button. Its line is thicker, because it is shown small. */
export const sign = (body: string): Art => drawing(body, 4);

/** An outlined shape without a shade, for small parts. */
export const part = (path: string, [light, , dark]: Hue): string =>
  `<path d="${path}" fill="${light}" stroke="${dark}"/>`;

/** An outlined ellipse without a shade. */
export const disc = (x: number, y: number, rx: number, ry: number, [light, , dark]: Hue): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${light}" stroke="${dark}"/>`;

/** A stroke in a hue's line colour, or in any other colour. */
export const line = (path: string, colour: Hue | string, width?: number): string =>
  `<path d="${path}" fill="none" stroke="${typeof colour === 'string' ? colour : colour[2]}"${width ? ` stroke-width="${width}"` : ''}/>`;

/** An outlined stroke: a stem, a tail or a handle. */
export const tube = (path: string, hue: Hue, width = 4): string =>
  line(path, hue, width + 5.5) + line(path, hue[0], width);

export const dot = (x: number, y: number, radius: number, fill: string): string =>
  oval(x, y, radius, radius, fill);

export const shine = (path: string, width = 4): string =>
  `<path d="${path}" fill="none" stroke="#fff" stroke-width="${width}" stroke-opacity=".7"/>`;

/** How large the lit part of a shape is. The rest is in the shade. */
const LIT = 0.87;
const POINT = /(-?[\d.]+)(?: |(?=-))(-?[\d.]+)/g;
const tidy = (value: number): number => Math.round(value * 10) / 10;

/**
 * An outlined shape with its shade. The lit part is the same shape, shrunk towards the point `x`,
 * `y`. Choose a point inside, at the upper left, from which the whole outline can be seen.
 * The path may use only the absolute commands M, L, C, S, Q, T and Z.
 */
export function solid(path: string, [light, shade, dark]: Hue, x: number, y: number): string {
  if (/[^MLCSQTZ\d .-]/.test(path)) throw new Error(`cannot shade the path ${path}`);
  const lit = path.replace(
    POINT,
    (_, px: string, py: string) => ` ${tidy(x + (+px - x) * LIT)} ${tidy(y + (+py - y) * LIT)}`,
  );
  return shape(path, shade) + shape(lit, light) + line(path, dark);
}

/** An outlined ellipse with its shade. */
export function ball(x: number, y: number, rx: number, ry: number, hue: Hue): string {
  const [light, shade, dark] = hue;
  return (
    oval(x, y, rx, ry, shade) +
    oval(tidy(x - rx * 0.06), tidy(y - ry * 0.1), tidy(rx * 0.9), tidy(ry * 0.88), light) +
    disc(x, y, rx, ry, ['none', shade, dark])
  );
}

/** An outlined box with round corners, from its upper left corner. */
export const box = (x: number, y: number, w: number, h: number, r: number, hue: Hue): string =>
  `<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${r}" fill="${hue[0]}" stroke="${hue[2]}"/>`;

/** The same hue in the shade, for a part that lies behind another. */
export const behind = ([, shade, dark]: Hue): Hue => [shade, shade, dark];

export const mirrored = (body: string): string => `<g transform="scale(-1 1)">${body}</g>`;

/** `body` and its mirror image about x = 0. */
export const pair = (body: string): string => body + mirrored(body);

/** `count` copies of `body`, turned evenly about the origin. */
export const around = (count: number, body: string): string =>
  times(count, (i) => `<g transform="rotate(${tidy((i * 360) / count)})">${body}</g>`);

export const each = <T>(list: readonly T[], draw: (item: T, i: number) => string): string =>
  list.map(draw).join('');
