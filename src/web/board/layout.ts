/** In cards, from the board's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

const LAST = 4;

/** Cards run clockwise from the top left corner, five to a side. */
export function cellOf(card: number): Point {
  if (card <= LAST) return { x: card, y: 0 };
  if (card <= 2 * LAST) return { x: LAST, y: card - LAST };
  if (card <= 3 * LAST) return { x: 3 * LAST - card, y: LAST };
  return { x: 0, y: 4 * LAST - card };
}

/** Which way the middle of the board lies from a card: -1, 0 or 1 on each axis. */
export function inwards(card: number): Point {
  const { x, y } = cellOf(card);
  const towards = (at: number): number => Number(at === 0) - Number(at === LAST);
  return { x: towards(x), y: towards(y) };
}

/**
 * Where one to four rabbits stand on a card, and how large: `[x, y, scale]` from its middle. They
 * keep to the right and the bottom, clear of the numeral.
 */
const PLACES = [
  [[0.18, 0.08, 0.76]],
  [
    [-0.18, 0.17, 0.62],
    [0.22, 0.13, 0.68],
  ],
  [
    [-0.28, 0.2, 0.54],
    [0.02, 0.2, 0.54],
    [0.3, 0.2, 0.54],
  ],
  [
    [-0.28, 0.24, 0.46],
    [-0.02, 0.24, 0.46],
    [0.26, 0.24, 0.46],
    [0.22, -0.18, 0.46],
  ],
];
/** The rabbit whose turn it is, is bigger than any other: alone, and in company. */
const ACTIVE = { alone: 1.1, company: 0.84 };

/**
 * A transform for a piece one card large. It is in percentages, so a piece stays on its card
 * however the window is resized in mid-hop.
 */
export function transformTo(card: number, x = 0, y = 0, scale = 1): string {
  const cell = cellOf(card);
  return `translate(${(cell.x + x) * 100}%, ${(cell.y + y) * 100}%) scale(${scale})`;
}

interface Stance {
  readonly active: boolean;
  /** Off the card, while its picture is being looked for. */
  readonly aside: boolean;
  readonly onGoal: boolean;
}

export function rabbitTransform(card: number, place: number, of: number, stance: Stance): string {
  if (!stance.aside) {
    const [x, y, size] = PLACES[of - 1][place];
    const scale =
      (stance.active ? ACTIVE[of === 1 ? 'alone' : 'company'] : size) * (stance.onGoal ? 0.8 : 1);
    // Its feet stay where they are.
    return transformTo(card, stance.onGoal && of === 1 ? -0.08 : x, y + (size - scale) / 2, scale);
  }
  // In a row just off the card, on the side of the carrot bed.
  const { x, y } = inwards(card);
  const along = (place - (of - 1) / 2) * 0.24;
  const out = x !== 0 && y !== 0 ? 0.5 : 0.58;
  return transformTo(card, x * out + (y === 0 ? 0 : along), y * out + (y === 0 ? along : 0), 0.44);
}

/** For what stays on its card. A transform would give the browser one more piece to put together in every frame. */
export function placeOf(card: number): { left: string; top: string } {
  const { x, y } = cellOf(card);
  return { left: `${x * 20}%`, top: `${y * 20}%` };
}
