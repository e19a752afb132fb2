import { INK, outlined, type Art } from './art.ts';

const LEAVES = outlined(
  '#1c6b2a',
  2,
  '<g fill="#45bd4b"><path d="M20 30C8 26 3 16 5 8c9 2 15 11 15 22zM20 30c12-4 17-14 15-22-9 2-15 11-15 22z"/><path d="M20 30c-8-9-7-21 0-28 7 7 8 19 0 28z"/></g>',
);

const root = (outline: string, creases: string): string =>
  outlined('#9c4300', 2, `<path d="${outline}" fill="#ff8a1f"/><path d="${creases}" fill="none"/>`);

export const CARROT: Art = {
  width: 40,
  height: 80,
  body:
    LEAVES +
    root(
      'M20 26c9 0 13 5 12 13-1 12-6 30-10 38q-2 3-4 0C14 69 9 51 8 39c-1-8 3-13 12-13z',
      'M9 41h8M30 50h-8M13 59h6',
    ),
};

/** The marker of the goal: a carrot that peeps out of the ground. */
export const CARROT_TIP: Art = {
  width: 40,
  height: 58,
  body:
    '<ellipse cx="20" cy="50" rx="19" ry="7" fill="#6b4220"/>' +
    LEAVES +
    root('M20 26c10 0 14 6 13 14l-2 10q-11 5-22 0L7 40c-1-8 3-14 13-14z', 'M8 38h8M32 44h-8'),
};

const PIP_PLACES = [[50], [30, 70], [27, 50, 73]];

/** The pips alone. The first `counted` take `colour`, to keep count along with the hops. */
export function dieFace(pips: number, counted = 0, colour = INK): Art {
  const dots = PIP_PLACES[pips - 1].map((at, i) =>
    i < counted
      ? `<circle cx="${at}" cy="${at}" r="11" fill="${colour}" stroke="${INK}" stroke-width="3"/>`
      : `<circle cx="${at}" cy="${at}" r="10" fill="${INK}"/>`,
  );
  return { width: 100, height: 100, body: dots.join('') };
}

export function dieArt(pips: number, counted = 0, colour = INK): Art {
  const face = dieFace(pips, counted, colour);
  const cube = `<rect x="3" y="3" width="94" height="94" rx="20" fill="#fff" stroke="#6b5638" stroke-width="4"/>`;
  return { ...face, body: cube + face.body };
}
