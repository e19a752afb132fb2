import { PALETTE } from './palette.ts';

/** A picture as SVG markup in its own coordinates. It uses no styles, so screen and paper agree. */
export interface Art {
  readonly width: number;
  readonly height: number;
  readonly body: string;
}

export const INK: string = PALETTE.ink;

/** Markup that draws `art` at the given corner and width. */
export function placed(art: Art, x: number, y: number, width: number): string {
  return `<g transform="translate(${x} ${y}) scale(${width / art.width})">${art.body}</g>`;
}

export function outlined(colour: string, width: number, body: string): string {
  return `<g stroke="${colour}" stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round">${body}</g>`;
}

export function svgOf({ width, height, body }: Art): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
}

/** Markup that moves, turns and scales `body` about its own origin. */
export function at(x: number, y: number, body: string, turn = 0, scale = 1): string {
  return `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${body}</g>`;
}

export function shape(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

export function oval(x: number, y: number, rx: number, ry: number, fill: string): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
}

export function times(count: number, draw: (i: number) => string): string {
  return Array.from({ length: count }, (_, i) => draw(i)).join('');
}
