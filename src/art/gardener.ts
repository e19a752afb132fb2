import { at, outlined, oval, placed, shape, times, type Art } from './art.ts';
import { CARROT } from './pieces.ts';
import { COATS, rabbitArt } from './rabbits.ts';

const SKIN = '#ffd0a8';
const SHIRT = COATS.red.fur;
const STRAW = '#f5d27a';
const LINE = '#5a3a22';

/** About the middle of his face. */
const HEAD =
  oval(0, 0, 27, 27, SKIN) +
  shape('M-22-18Q-20-44 0-44Q20-44 22-18zM-46-14Q0-30 46-14Q0-4-46-14', STRAW) +
  shape('M-14 0q4-6 8 0M7 0q4-6 8 0M-6 17q7 8 14 0', 'none') +
  `<g stroke="none">${oval(-19, 8, 5, 5, '#ff9fb0')}${oval(20, 8, 5, 5, '#ff9fb0')}</g>` +
  `<g stroke-width="1.800">${shape('M1 7Q-12 4-17 15Q-6 18 1 11Q8 18 19 15Q14 4 1 7', '#fff')}${oval(1, 5, 4.5, 4.5, '#ffb08a')}</g>`;

/** Kindly, and never frightening. */
export function gardenerArt(waves = false): Art {
  const arm = `<g class="arm-0">${shape('M-5-4L-9 34h13L7-2', SHIRT)}${oval(-3, 38, 7, 7, SKIN)}</g>`;
  const body =
    shape('M-20-24h16V0h-22q-2-9 6-10zM4-24h16v14q10 1 8 10H4z', '#3f9650') +
    at(-25, -78, arm, waves ? 128 : 14) +
    shape('M28-78Q46-66 46-50l-12 4zM-26-82Q0-94 26-82Q36-50 24-22H-24Q-36-50-26-82', SHIRT) +
    shape('M-16-86v18h32v-18l8 3v22Q32-40 24-22H-24Q-32-40-24-61v-22z', '#5a9bd8') +
    shape('M37-44h24l3 26H34zM62-32l16-14l4 4l-18 20', '#b9c7cf') +
    oval(44, -49, 7, 7, SKIN) +
    at(0, -108, HEAD);
  return { width: 150, height: 158, body: at(66, 155, outlined(LINE, 2.5, body)) };
}

export const GARDENER_FACE: Art = {
  width: 96,
  height: 76,
  body: at(48, 46, outlined(LINE, 2.5, HEAD)),
};

/** The picture by which a child picks a game. */
export function gameArt({ carrots, stones }: { carrots: number; stones?: number }): Art {
  if (stones !== undefined)
    return {
      width: 120,
      height: 84,
      body: placed(gardenerArt(), 2, 0, 80) + placed(rabbitArt('red', 'cheer'), 76, 26, 42),
    };
  const rows = Math.ceil(carrots / 5);
  const width = Math.min(24, 42 / rows);
  const carrot = (i: number): string =>
    placed(
      CARROT,
      12 + (i % 5) * 24 - width / 2,
      42 + (Math.floor(i / 5) - rows / 2) * 2 * width,
      width,
    );
  return { width: 120, height: 84, body: times(carrots, carrot) };
}
