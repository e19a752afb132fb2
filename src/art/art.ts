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
