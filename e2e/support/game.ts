// What a device has stored: setting it up before the page opens, and reading it afterwards.
import type { Page } from '@playwright/test';
import { replay, type GameRecord } from '../../src/record/index.ts';
import { view } from '../../src/rules/index.ts';
import { finishedGame, WITH_COMPUTER, withCarrotsLeft } from '../../src/web/gallery/positions.ts';
import { DEFAULTS, LESSONS } from '../../src/web/profile/settings.ts';

export * from '../../src/web/gallery/positions.ts';
export { button, fromMenu, middleOf, pawn, play } from './screen.ts';

export const QUICK = './?pace=quick';

/** The last carrot of a game between these players is still to be won. */
export const nearTheEnd = (players = WITH_COMPUTER) => withCarrotsLeft(finishedGame(players), 1);
export const beforeLastHop = (game: GameRecord) => ({
  ...game,
  actions: game.actions.slice(0, -1),
});

export const stored = (page: Page, name: string) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`rabbit-race.${name}`)), name);
export const saved = (page: Page): Promise<GameRecord> => stored(page, 'game');
export const savedView = async (page: Page) => view(replay(await saved(page)));
export const savedActions = async (page: Page) => (await saved(page)).actions;
export const savedChildren = async (page: Page) => (await stored(page, 'children'))?.children ?? [];

/** The settings of a device on which every rule has been explained. */
export const settingsWith = (change = {}) => ({ ...DEFAULTS, learned: LESSONS, ...change });

/** These children, for `stored` in `open`. `seated` gives a child's id for a rabbit. */
export const household = (children: object[], seated = {}) => ({
  'rabbit-race.children': JSON.stringify({ format: 'rabbit-race-children/1', children, seated }),
});

interface Start {
  /** The page opens in this game. */
  record?: GameRecord;
  settings?: object;
  /** Texts to store as they are, by key. */
  stored?: Record<string, string>;
  url?: string;
  waitUntil?: 'commit';
}

let openings = 0;

/** Opens the page on a device that has stored these things. */
export async function open(page: Page, start: Start = {}) {
  const { record, settings = settingsWith(), stored, url = './', waitUntil } = start;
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
