import { expect, type Page } from '@playwright/test';
import { replay, type GameRecord } from '../../src/record/index.ts';
import { view } from '../../src/rules/index.ts';
import { DEFAULTS } from '../../src/web/app/saving/settings.ts';

export * from '../../test/support/records.ts';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name: typeof name === 'string' ? new RegExp(`^${name}`) : name });
export const play = (page: Page) => page.getByRole('button', { name: 'Play', exact: true });
export const caption = (page: Page) => page.locator('.caption p');
export const pawn = (page: Page, rabbit: string) => page.locator(`.pawn[data-rabbit=${rabbit}]`);

export const saved = (page: Page): Promise<GameRecord> =>
  page.evaluate(() => JSON.parse(localStorage.getItem('rabbit-race.game')));
export const savedView = async (page: Page) => view(replay(await saved(page)));
export const savedActions = async (page: Page) => (await saved(page)).actions;

export const LEARNED = ['flip', 'twin', 'roll', 'hop', 'count', 'turn', 'again'];

export function settingsWith(change: object = {}, seats: Record<string, object> = {}) {
  const merged = Object.entries(DEFAULTS.seats).map(([rabbit, seat]) => [
    rabbit,
    { ...seat, ...seats[rabbit] },
  ]);
  return { ...DEFAULTS, learned: LEARNED, seats: Object.fromEntries(merged), ...change };
}

interface Start {
  record?: GameRecord;
  settings?: object;
  /** Texts to store as they are, by key. */
  stored?: Record<string, string>;
  url?: string;
}

/** Opens the page on a device that has stored these things. */
export async function open(
  page: Page,
  { record, settings = settingsWith(), stored, url = './' }: Start = {},
) {
  await page.goto(url);
  await page.locator('main').waitFor();
  const items = {
    'rabbit-race.settings': JSON.stringify(settings),
    ...(record && { 'rabbit-race.game': JSON.stringify(record) }),
    ...stored,
  };
  await page.evaluate(
    ([items, inGame]) => {
      for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
      history.replaceState(inGame ? 'game' : null, '');
    },
    [items, record !== undefined] as const,
  );
  await page.reload();
  await page.locator('main').waitFor();
}

/** What a child would choose next, by the names that scripts and screen readers see. */
export async function nextChoice(page: Page): Promise<string | undefined> {
  const { names, gap } = await page.evaluate(() => ({
    names: [...document.querySelectorAll('[data-step]:not([aria-disabled])')].map(
      (b) => b.ariaLabel,
    ),
    gap: document.querySelectorAll('.number').length,
  }));
  if (names.includes('Play again')) return 'Play again';
  if (names[0]?.startsWith('One die')) return names[gap > 3 ? 1 : 0];
  const distance = (name: string) => Number(/(\d) hops? from/.exec(name)?.[1] ?? 0);
  return names.sort((a, b) => distance(a) - distance(b))[0];
}

/** Makes one move if the page offers one. Resolves to what it was. */
export async function move(page: Page) {
  const name = await nextChoice(page);
  if (name && name !== 'Play again') await page.getByRole('button', { name, exact: true }).click();
  return name;
}

/** Plays on all these devices until each shows the end, or `stop` says so. */
export async function playOut(pages: Page[], stop = async () => false) {
  for (let rounds = 0; rounds < 5000 && !(await stop()); rounds++) {
    const moves = [];
    for (const page of pages) moves.push(await move(page));
    if (moves.every((name) => name === 'Play again')) return;
    if (!moves.some(Boolean)) await pages[0].waitForTimeout(20);
  }
  expect(await stop(), 'the game came to its end').toBe(true);
}

export async function playMoves(pages: Page[], rounds: number) {
  await playOut(pages, async () => rounds-- <= 0);
}

/** Opens an entry of the grown-ups' menu. */
export async function fromMenu(page: Page, entry: string) {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByRole('button', { name: entry }).click();
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const scores = async (page: Page) =>
  (await page.locator('.results .numeral').allTextContents()).map(Number);
