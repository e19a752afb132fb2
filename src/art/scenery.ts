// The garden round the game.
import { at, outlined, oval, shape, times, type Art } from './art.ts';
import { PALETTE } from './palette.ts';
import { COATS } from './rabbits.ts';

const art = (width: number, height: number, body: string): Art => ({ width, height, body });

function bush(fill: string, light: string): string {
  return (
    shape('M-62 0C-82-8-74-42-50-40C-52-72-12-82 0-60C18-82 56-68 50-40C76-42 82-8 62 0', fill) +
    shape(
      'M-44-42C-44-64-16-70-6-52C-22-58-34-54-44-42M8-56C22-70 44-60 42-44C34-54 22-58 8-56',
      light,
    )
  );
}

export const SUN = art(
  120,
  120,
  at(
    60,
    60,
    outlined(
      '#ffd95a',
      7,
      times(12, (i) => at(0, 0, '<path d="M0-46v-9"/>', i * 30)),
    ) +
      oval(0, 0, 37, 37, '#ffe27a') +
      oval(-21, 7, 6, 4, '#ffb88a') +
      oval(21, 7, 6, 4, '#ffb88a') +
      outlined('#b9791a', 3, shape('M-18-4q5-7 10 0M8-4q5-7 10 0M-9 10q9 10 18 0', 'none')),
  ),
);

export const CLOUD = art(
  130,
  50,
  at(
    66,
    48,
    shape('M-50 0C-70 0-68-26-46-24C-44-48-8-52 2-32C16-44 40-36 38-20C62-24 66 0 46 0', '#fff'),
  ),
);

export const HOUSE = art(
  156,
  144,
  at(
    78,
    142,
    shape('M-58-78H58V2H-58', '#fff3dc') +
      shape('M26-136h16v40H26', '#c9644a') +
      outlined('#e2674e', 8, shape('M-72-74L0-136L72-74Z', '#e2674e')) +
      shape('M-14 2V-36a14 14 0 0 1 28 0V2', '#5a9bd8') +
      outlined(
        '#fff',
        3,
        shape('M-48-64h22v24h-22zM26-64h22v24H26z', '#bfe6ff') +
          oval(0, -96, 10, 10, '#bfe6ff') +
          '<path d="M-37-64v24M-48-52h22M37-64v24M26-52h22"/>',
      ),
  ),
);

const APPLES = [-44, -80, 26, -74, -8, -120, 52, -98, 18, -134];

export const TREE = art(
  180,
  166,
  at(
    90,
    166,
    shape('M-13 0L-8-70H8L13 0', '#96613a') +
      at(0, -96, bush('#4fae5b', '#70c86c'), 0, 0.9) +
      at(0, -54, bush('#43a055', '#5dba62'), 0, 1.12) +
      times(5, (i) => oval(APPLES[2 * i], APPLES[2 * i + 1], 7, 7, '#f2564f')),
  ),
);

export function flowerArt(petal: string): Art {
  const stem = outlined('#3c9448', 3, shape('M0 0V24M0 19Q9 9 12 13Q8 20 0 20', '#3c9448'));
  const petals = times(5, (i) =>
    oval(7 * Math.sin(i * 1.257), -7 * Math.cos(i * 1.257), 5.5, 5.5, petal),
  );
  return art(30, 40, at(14, 14, stem + petals + oval(0, 0, 4.5, 4.5, PALETTE.yellow)));
}

export const TUFT = art(
  24,
  14,
  outlined('#58ab4c', 2.5, '<path d="M6 13L3 5M12 13V2M18 13l3-8"/>'),
);

// These three are wider than any screen, which shows their middle.
export const HILLS = art(
  9600,
  100,
  shape(`M0 60${times(12, () => 'q200-100 400 0t400 0')}V100H0`, '#cdeeb4') +
    shape(`M-300 80${times(9, () => 'q300-90 600 0t600 0')}V100H0`, '#b7e596'),
);

export const FENCE = art(
  6000,
  58,
  `<path d="M0 20h6000M0 42h6000" stroke="${PALETTE['sand-dark']}" stroke-width="6"/>` +
    shape(
      times(200, (i) => `M${i * 30 + 6} 58V12q0-4 9-12q9 8 9 12v46z`),
      PALETTE.cream,
    ),
);

function hedgerow(fill: string, x: number, y: number): string {
  const bushes = times(100, () => 'c-4-26 30-34 44-16c14-18 48-10 44 16q4-4 8 0');
  return shape(`M${x} 70V${y}${bushes}V70`, fill);
}

export const HEDGE = art(9600, 70, hedgerow('#3a934f', -48, 30) + hedgerow('#4fae5b', 0, 42));

const FLAGS = [COATS.red.fur, PALETTE.yellow, COATS.blue.fur, COATS.purple.fur];

export const BUNTING = art(
  3600,
  70,
  times(6, (swag) =>
    at(
      swag * 600,
      0,
      outlined('#fff', 3, shape('M0 0Q300 60 600 0', 'none')) +
        times(12, (i) => {
          const along = (i + 0.5) / 12;
          const flag = shape('M-17 0H17L0 38', FLAGS[i % FLAGS.length]);
          return at(along * 600, 120 * along * (1 - along), flag, 11 - 22 * along);
        }),
    ),
  ),
);
