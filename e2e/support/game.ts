import { expect, type Page } from '@playwright/test';
import { replay, type GameRecord } from '../../src/record/index.ts';
import { view } from '../../src/rules/index.ts';
import { DEFAULTS, LESSONS } from '../../src/web/profile/settings.ts';

import { finishedGame, WITH_COMPUTER, withCarrotsLeft } from '../../src/web/gallery/positions.ts';

export * from '../../src/web/gallery/positions.ts';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name: typeof name === 'string' ? new RegExp(`^${name}`) : name });
export const play = (page: Page) => page.getByRole('button', { name: 'Play', exact: true });
export const caption = (page: Page) => page.locator('.caption p');
export const pawn = (page: Page, rabbit: string) => page.locator(`.pawn[data-rabbit=${rabbit}]`);

export const saved = (page: Page): Promise<GameRecord> =>
  page.evaluate(() => JSON.parse(localStorage.getItem('rabbit-race.game')));
export const savedView = async (page: Page) => view(replay(await saved(page)));
export const savedActions = async (page: Page) => (await saved(page)).actions;

export function settingsWith(change: object = {}, seats: Record<string, object> = {}) {
  const merged = Object.entries(DEFAULTS.seats).map(([rabbit, seat]) => [
    rabbit,
    { ...seat, ...seats[rabbit] },
  ]);
  return { ...DEFAULTS, learned: LESSONS, seats: Object.fromEntries(merged), ...change };
}

interface Start {
  record?: GameRecord;
  settings?: object;
  /** Texts to store as they are, by key. */
  stored?: Record<string, string>;
  url?: string;
  waitUntil?: 'commit';
}

let openings = 0;

/** Opens the page on a device that has stored these things. */
export async function open(
  page: Page,
  { record, settings = settingsWith(), stored, url = './', waitUntil }: Start = {},
) {
  const items = {
    'rabbit-race.settings': JSON.stringify(settings),
    ...(record && { 'rabbit-race.game': JSON.stringify(record) }),
    ...stored,
  };
  await page.addInitScript(
    ([once, items, inGame]) => {
      if (location.protocol !== 'http:' || sessionStorage[once]) return;
      sessionStorage[once] = 'done';
      Object.assign(localStorage, items);
      // Firefox runs this before the page's own entry is in the history.
      document.addEventListener(
        'readystatechange',
        () => history.replaceState(inGame ? 'game' : null, ''),
        { once: true },
      );
    },
    [`opened ${++openings}`, items, record !== undefined] as const,
  );
  await page.goto(url, { waitUntil });
  await page.locator('main').waitFor();
}

/** The last carrot of a game between these players is still to be won. */
export const nearTheEnd = (players = WITH_COMPUTER) => withCarrotsLeft(finishedGame(players), 1);

/** Runs in the page: what a child would choose next, by the names that scripts and screen readers see. */
export function choiceInPage(take = false) {
  const buttons = [...document.querySelectorAll('[data-step]:not([aria-disabled])')];
  const nameOf = (button) => button.getAttribute('aria-label');
  const named = (start) => buttons.filter((button) => nameOf(button).startsWith(start));
  if (named('Play again').length > 0) return 'Play again';
  const goal = Number(document.querySelector('.tip')?.dataset.card);
  const gap = (card) => Math.min(Math.abs(card - goal), 16 - Math.abs(card - goal));
  const from = Number(document.querySelector('.pawn[data-active]')?.dataset.card);
  const dice = document.querySelector('[data-dice]')?.dataset.dice.split('+') ?? [];
  const done = Number(document.querySelector('.count')?.textContent ?? 0);
  const steps = dice.reduce((sum, pips) => sum + Number(pips), -done);
  const hops = named('Hop ');
  const cards = [...document.querySelectorAll('.cell[role=img]')].map(nameOf);
  const leadsOn = (button) =>
    [1, 15].some((by) => nameOf(button).endsWith(` ${cards[(from + by) % 16].split(',')[0]}`));
  const ways = done > 0 ? hops.filter(leadsOn) : hops;
  const after = (button) =>
    gap((from + (nameOf(button).includes('anti') ? 16 - steps : steps)) % 16);
  const rows = [...document.querySelectorAll('.results li:not([data-aside]) .row')].map(
    (row) => row.children.length,
  );
  const asked = rows.length > 0 ? Math.abs(rows[0] - rows[1]) : dice.length > 0 ? steps : gap(from);
  // Where every card can be tapped, only the two landings lead on.
  const landings = hops.length > 3 ? [hops[steps - 1], hops.at(-steps)] : ways;
  const choice =
    named(`Answer ${asked}`)[0] ??
    named(gap(from) > 3 ? 'Two dice' : 'One die')[0] ??
    named(`Yellow ${document.querySelector('.show-motif b')?.textContent}`)[0] ??
    landings.sort((a, b) => after(a) - after(b))[0] ??
    buttons[0];
  if (take) choice?.click();
  return choice && nameOf(choice);
}

export const nextChoice = (page: Page): Promise<string | undefined> => page.evaluate(choiceInPage);

/** Makes one move if the page offers one, as a screen reader does. Resolves to what it was. */
export const move = (page: Page): Promise<string | undefined> => page.evaluate(choiceInPage, true);

/** The same with the mouse, which is far slower. */
export async function click(page: Page) {
  const name = await nextChoice(page);
  if (name && name !== 'Play again') await page.getByRole('button', { name, exact: true }).click();
  return name;
}

/** Plays on all these devices until each shows the end, or `stop` says so. */
export async function playOut(pages: Page[], stop = async () => false, step = move) {
  for (let rounds = 0; rounds < 5000 && !(await stop()); rounds++) {
    const moves = [];
    for (const page of pages) moves.push(await step(page));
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
