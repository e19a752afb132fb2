import { readFileSync } from 'node:fs';
import { caseRecord } from '../test/support/cases.ts';
import { MOTION } from '../src/web/ui/tokens.ts';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  FLIP,
  fromMenu,
  hop,
  middleOf,
  move,
  nearTheEnd,
  open,
  pawn,
  play,
  playMoves,
  playOut,
  recordOf,
  roll,
  saved,
  savedActions,
  savedView,
  scores,
  WITH_COMPUTER,
} from './support/game.ts';

const GAME = 'rabbit-race.game';
/** A page gets no event for its own writes, just as a frozen tab gets none. */
const storeUnnoticed = (page, record) =>
  page.evaluate(([key, text]) => localStorage.setItem(key, text), [GAME, JSON.stringify(record)]);
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b);

test('a reload at any step goes on with the same dice', async ({ page }) => {
  await open(page, { record: recordOf([]) });
  while ((await savedActions(page)).length < 9) {
    await expect.poll(() => move(page), { intervals: [100] }).toBeTruthy();
    // The tap is shown for a frame before it is played.
    await expect(page.locator('.lit, .show:empty')).toHaveCount(0);
    const before = await saved(page);
    await page.reload();
    await expect(page.locator('[data-step]').first()).toBeVisible();
    expect(await saved(page)).toEqual(before);
    const { dice } = await savedView(page);
    if (dice.length > 0)
      await expect(page.locator('[data-dice]')).toHaveAttribute('data-dice', dice.join('+'));
  }
  expect(await savedActions(page)).toHaveLength(9);
});

test('stray taps on the menu, Home and Play do not lose the game', async ({ page }) => {
  const record = recordOf([FLIP, roll(2)]);
  await open(page, { record });
  const menu = await middleOf(button(page, 'Menu'));
  for (let tap = 0; tap < 4; tap++) await page.mouse.click(menu.x, menu.y);
  await page.getByRole('dialog').getByRole('button', { name: 'Home' }).click();
  const at = await middleOf(play(page));
  for (let tap = 0; tap < 4; tap++) await page.mouse.click(at.x, at.y);
  expect(await saved(page)).toEqual(record);
  await page.reload();
  await expect(button(page, 'Hop clockwise to butterfly')).toBeVisible();
});

test('nothing of a computer rabbit in mid-move reaches the next game', async ({ page }) => {
  await open(page, { record: recordOf([FLIP, roll(1), hop(), roll(3, 3)], WITH_COMPUTER) });
  await expect(page.locator('.count')).toBeVisible();
  await fromMenu(page, 'Home');
  await play(page).click();
  await button(page, 'Yes, new game').click();
  await page.waitForTimeout(3500);
  expect(await savedActions(page)).toEqual([]);
  await expect(page.locator('.pawn')).toHaveCount(0);
  await expect(button(page, 'Turn over ')).toHaveCount(16);
});

for (const fault of ['throws', 'is full']) {
  test(`a game is begun and ended when storage ${fault}`, async ({ page }) => {
    await page.addInitScript((fault) => {
      const fail = () => {
        throw new DOMException('no', 'QuotaExceededError');
      };
      if (fault === 'throws') Object.defineProperty(window, 'localStorage', { get: fail });
      else Storage.prototype.setItem = fail;
    }, fault);
    await page.goto('./?pace=quick');
    await play(page).click();
    await expect(page.getByRole('status')).toContainText('cannot save');
    await playMoves([page], 4);
    await fromMenu(page, 'Home');
    await button(page, 'Menu').click();
    const buffer = Buffer.from(JSON.stringify(nearTheEnd()));
    await page
      .getByLabel('Open a saved game')
      .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
    await button(page, 'Yes, open the saved game').click();
    await playOut([page]);
    expect(sum(await scores(page))).toBe(15);
  });
}

test('damaged and newer saves are kept aside, and a game can be played', async ({ page }) => {
  const stored = {
    'rabbit-race.settings': '{"format":"rabbit-race-settings/9"}',
    [GAME]: '{"format":"rabbit-race/1","pla',
  };
  await open(page, { stored, url: './?pace=quick' });
  await expect(page.getByRole('status')).toContainText('kept aside');
  await play(page).click();
  await playOut([page], async () => (await savedActions(page)).length > 4);
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(
    expect.arrayContaining(Object.values(stored)),
  );
  await button(page, 'Menu').click();
  await expect(button(page, 'Download what could not be read')).toBeVisible();
});

test('a newer save stays in place if there is no room to keep it aside', async ({ page }) => {
  const newer = '{"format":"rabbit-race/3"}';
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.includes('kept-aside')) throw new DOMException('full', 'QuotaExceededError');
      setItem.call(this, key, value);
    };
  });
  await open(page, { stored: { [GAME]: newer }, url: './?pace=quick' });
  await play(page).click();
  await button(page, 'Turn over ').first().click();
  await expect(button(page, 'One die')).toBeVisible();
  expect(await page.evaluate((key) => localStorage.getItem(key), GAME)).toBe(newer);
});

test('the first formats of settings and saves open whole', async ({ page }) => {
  const sample = (name) => readFileSync(`testdata/formats/${name}.json`, 'utf8');
  await open(page, {
    stored: { 'rabbit-race.settings': sample('settings-1'), [GAME]: sample('record-1') },
  });
  await expect(button(page, 'Zoé\\s: Enfant')).toBeVisible();
  await expect(button(page, /Violet commence$/)).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual([
    'rabbit-race.children',
    GAME,
    'rabbit-race.settings',
  ]);
});

test('the first format of the bookmark opens at the child’s step', async ({ page }) => {
  const stored = {
    'rabbit-race.bookmark': readFileSync('testdata/formats/bookmark-1.json', 'utf8'),
  };
  await open(page, { record: recordOf([FLIP, roll(3), hop()]), stored });
  await expect(button(page, 'Turn over bee')).toBeVisible();
});

test('two tabs play one game, and neither overwrites the other @everywhere', async ({
  page,
  context,
}) => {
  await open(page, { record: recordOf([FLIP, roll(1)]), url: './?pace=quick' });
  const other = await context.newPage();
  await other.goto('./?pace=quick');
  await button(other, 'Hop clockwise').click();
  await page.bringToFront();
  await expect(pawn(page, 'red')).toHaveAttribute('data-card', '1');
  await button(page, 'One die').click();
  await other.bringToFront();
  await expect(button(other, 'Hop clockwise')).toBeVisible();
  expect((await savedActions(other)).slice(0, 3)).toEqual([FLIP, roll(1), hop()]);

  await fromMenu(other, 'Home');
  await play(other).click();
  await button(other, 'Yes, new game').click();
  await page.bringToFront();
  await expect(page.getByRole('status')).toContainText('Another tab');
  await expect(button(page, 'Turn over ')).toHaveCount(16);
});

test('a tab that slept through the other’s move catches up instead of overwriting it', async ({
  page,
}) => {
  await open(page, { record: recordOf([FLIP, roll(1)]) });
  const ahead = recordOf([FLIP, roll(1), hop(), roll(2)]);
  await storeUnnoticed(page, ahead);
  await button(page, 'Hop anticlockwise').click();
  await expect(button(page, 'Hop clockwise to butterfly')).toBeVisible();
  expect(await saved(page)).toEqual(ahead);
});

test('Play again in a tab that slept does not deal over the other tab’s new game', async ({
  page,
}) => {
  await open(page, { record: caseRecord('a whole game of two') });
  const begun = recordOf([FLIP, roll(2)]);
  await storeUnnoticed(page, begun);
  await button(page, 'Play again').click();
  await expect(button(page, 'Hop clockwise to butterfly')).toBeVisible();
  expect(await saved(page)).toEqual(begun);
});

test('a notice is not taken away by a timer from before it came', async ({ page }) => {
  await page.addInitScript((delay) => {
    const start = setTimeout;
    window.timers = [];
    window.setTimeout = (run, ms) => (ms === delay ? -timers.push(run) : start(run, ms));
  }, MOTION.notice);
  await open(page, { record: recordOf([FLIP, roll(1)]) });
  await button(page, 'Hop clockwise').waitFor();
  await page.evaluate(() => {
    const { cards, ...record } = JSON.parse(localStorage['rabbit-race.game']);
    const key = 'rabbit-race.game';
    localStorage[key] = JSON.stringify({ ...record, cards: cards.reverse(), actions: [] });
    const earlier = timers.splice(0);
    dispatchEvent(new StorageEvent('storage', { key }));
    // They run out before the page has drawn the notice, and so before it could cancel them.
    for (const run of earlier) run();
  });
  await expect(page.getByRole('status')).toContainText('Another tab');
  await page.waitForFunction(() => timers.length > 0);
  await page.evaluate(() => timers.forEach((run) => run()));
  await expect(page.getByRole('status')).toBeEmpty();
});

test('a notice is not hidden by an open dialog', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Red: Name and level').click();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await page.getByLabel('I count myself').check();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('cannot save');
});
