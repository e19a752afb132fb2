import { expect, test } from 'vitest';
import { overlaps } from './box.ts';
import { boxesOf, layoutFor, turnedRound } from './index.ts';
import { cardsOf } from './oval.ts';

const TWO = { far: [false, false], together: false, online: false };
const GAMES = [
  TWO,
  { far: [false, true, false], together: false, online: false },
  { far: [false, true, false, true], together: false, online: false },
  { far: [false, false, false, false], together: false, online: true },
  { far: [false, false], together: true, online: true },
  { far: [false, true, false, true], together: true, online: false },
];
const SIDES = [320, 360, 420, 480, 560, 701, 820, 1180, 2160];
const WINDOWS = [...SIDES.flatMap((width) => SIDES.map((height) => [width, height])), [568, 270]];

/** The page keeps these margins round the game. */
const inWindow = (width, height) => ({
  width: width - 2 * Math.max(6, 0.015 * Math.min(width, height)),
  height: height - 24,
});

function faultsOf(layout, { width, height }, least) {
  const faults = [];
  const cards = cardsOf(layout.oval);
  const all = [...cards, ...boxesOf(layout), ...layout.gifts];
  for (const [i, box] of all.entries()) {
    const isInside =
      Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) > -0.01;
    if (!isInside || !(box.width > 12 && box.height > 12)) faults.push(`box ${i} does not fit`);
    if (all.slice(0, i).some((other) => overlaps(box, other))) faults.push(`box ${i} overlaps`);
  }
  for (const box of [
    cards[0],
    layout.menu,
    layout.hint,
    layout.undo ?? layout.extras,
    layout.caption,
  ])
    if (Math.min(box.width, box.height) < least - 0.01) faults.push('a target is small');
  if (layout.panel.width < 3 * least + 4 || layout.quiz.height < 2 * least + 2)
    faults.push('the answers do not fit');
  return faults;
}

test.each(GAMES)(
  'from 320 × 320 up nothing overlaps, and all that is tapped is large: %j',
  (game) => {
    const faults = WINDOWS.flatMap(([width, height]) => {
      const size = inWindow(width, height);
      const layout = layoutFor({ ...size, ...game });
      const least = Math.min(width, height) > 700 ? 76 : 44;
      return [layout, turnedRound(layout)]
        .flatMap((each) => faultsOf(each, size, least))
        .map((fault) => `${width} × ${height}, ${layout.kind}: ${fault}`);
    });
    expect([...new Set(faults)]).toEqual([]);
  },
);

test.each([
  [1180, 820, 'inside', 125],
  [820, 1180, 'inside', 120],
  [1024, 768, 'inside', 110],
  [1920, 1080, 'inside', 170],
  [390, 844, 'outside', 64],
  [360, 640, 'outside', 52],
  [844, 390, 'outside', 62],
  [320, 320, 'tight', 44],
])('at %i × %i the step is %s, with cards of %i px or more', (width, height, kind, card) => {
  const layout = layoutFor({ ...inWindow(width, height), ...TWO });
  expect(layout.kind).toBe(kind);
  expect(layout.oval.card).toBeGreaterThanOrEqual(card);
});

test('on a tablet the oval fills the window, and the cards run clockwise from the top left', () => {
  const { oval } = layoutFor({ width: 1000, height: 700, ...TWO });
  const half = oval.card / 2;
  expect(
    [2, 6, 10, 14]
      .map((card) => oval.centres[card])
      .map(({ x, y }) => [Math.round(x - half), Math.round(y - half)]),
  ).toEqual(
    [
      [500, half],
      [1000 - half, 350],
      [500, 700 - half],
      [half, 350],
    ].map((point) => point.map((at) => Math.round(at - half))),
  );
});

test('flat on the table, each basket is at its child’s edge, and the dice come to whoever plays', () => {
  for (const size of [inWindow(1180, 820), inWindow(390, 844)]) {
    const { baskets, bed } = layoutFor({ ...size, ...GAMES[2] });
    expect(baskets.map(({ y }) => y < bed.y)).toEqual(GAMES[2].far);
  }
  const layout = layoutFor({ ...inWindow(1180, 820), ...GAMES[2] });
  expect(layout.panel.y).toBeGreaterThan(layout.caption.y);
  expect(turnedRound(layout).panel.y).toBeLessThan(turnedRound(layout).caption.y);
});
