import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameBetween } from '../bench/games.ts';
import { nearest, random } from '../src/bots/index.ts';
import { caseRecord } from '../test/support/cases.ts';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  caption,
  FLIP,
  fromMenu,
  nearTheEnd,
  open,
  play,
  playOut,
  recordOf,
  roll,
  savedView,
} from './support/game.ts';
import { staticHost } from './support/static-host.ts';

test('a hint points at a choice and pictures its reason', async ({ page }) => {
  await open(page, { record: recordOf([FLIP]) });
  await button(page, 'Hint').click();
  await expect(caption(page)).toHaveText('One die can reach the carrot!');
  await expect(page.locator('[data-pointed]')).toHaveAccessibleName(/^One die/);
  await expect(page.locator('.hint-roll circle')).toHaveCount(3);

  await open(page, { record: recordOf([FLIP, roll(3)]) });
  await button(page, 'Hint').click();
  await expect(caption(page)).toHaveText('This way lands right on the carrot!');
  await expect(page.locator('[data-pointed]')).toHaveAccessibleName(/^Hop clockwise to bee/);
});

test('the review answers in words, and shows moments on the board', async ({ page }) => {
  const players = [
    { rabbit: 'red', name: '<b>Zoé' },
    { rabbit: 'blue', bot: 'nearest' },
  ];
  await open(page, { record: { ...gameBetween([random, nearest], 'whole', 1), players } });
  await fromMenu(page, 'Luck or skill');
  await expect(page.locator('.verdict')).toHaveText(
    /^Blue won, with \d+ carrots\. Choices decided it/,
  );
  await expect(page.locator('.review-players li').first()).toHaveText(
    /^<b>ZoéGood choices: \d+ of \d+The dice were/,
  );
  await expect(page.getByRole('figure')).toHaveCount(3);
  for (const moment of await page.getByRole('figure').all()) {
    await expect(moment).toHaveText(/^<b>Zoé .* better\. /);
    await expect(moment.locator('.board .numeral').first()).toBeVisible();
  }
  await expect(page.getByText('Yes, as far as one game can tell')).toBeVisible();
  await page.getByText('Winning chances: chart and figures').click();
  const shares = (await page.getByRole('dialog').innerText()).match(/[\d.]+(?=%)/g);
  expect(Math.max(...shares.map(Number))).toBe(100);
});

test('the review shows everyone’s luck and dice, and steps through the game @everywhere', async ({
  page,
}) => {
  await open(page, { record: caseRecord('a whole game of two') });
  await fromMenu(page, 'Luck or skill');
  const row = async (name) =>
    (await page.getByRole('row', { name }).getByRole('cell').allTextContents()).map(parseFloat);
  await expect(page.getByText('These chances are exact')).toBeVisible();
  await expect(page.locator('.chart')).toBeHidden();
  await page.getByText('Winning chances: chart and figures').click();
  const [start, luck, skill] = [
    await row('Start'),
    await row('Dice and cards'),
    await row('All choices'),
  ];
  expect([...start].sort()).toEqual([48.3, 51.7]);
  expect(await row('Result')).toEqual([100, 0]);
  expect(start[0] + luck[0] + skill[0]).toBeCloseTo(100, 6);
  await expect(page.locator('.chart polyline')).toHaveCount(2);
  await expect(page.getByRole('table')).toHaveCount(3);

  await page.getByRole('slider').fill('0');
  await expect(page.locator('details').getByRole('img', { name: /, yellow/ })).toHaveCount(16);
  await button(page, 'Next action').click();
  await expect(page.locator('details').getByRole('img', { name: /, orange/ })).toHaveCount(1);
  const point = page.locator('.points button').last();
  await point.click();
  await expect(page.getByRole('slider')).toHaveValue(String(parseInt(await point.textContent())));
});

test('the table and the code for rooms are not fetched before they are needed @chromium', async ({
  device,
}) => {
  const page = await device({ serviceWorkers: 'block' });
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('./');
  await play(page).click();
  await expect(button(page, 'Turn over ').first()).toBeEnabled();
  expect(fetched.map((url) => /([a-z]*)(-[\w-]{8})?(\.\w+)?$/i.exec(url)[0]).join()).not.toMatch(
    /chances|worker|Room|link|pdf/,
  );
  await button(page, 'Turn over ').first().click();
  await expect.poll(() => fetched.join()).toMatch(/chances/);
});

for (const fault of ['missing', 'damaged']) {
  test(`with a ${fault} table the perfect rabbit plays on, and the page says so`, async ({
    page,
  }) => {
    const host = await staticHost();
    const assets = join(host.folder, 'assets');
    const table = join(
      assets,
      readdirSync(assets).find((name) => name.endsWith('.bin')),
    );
    if (fault === 'missing') rmSync(table);
    else writeFileSync(table, readFileSync(table).fill(7, 400_000, 400_004));
    try {
      const players = [
        { rabbit: 'red', bot: 'perfect' },
        { rabbit: 'blue', bot: 'perfect' },
      ];
      await open(page, { record: nearTheEnd(players), url: `${host.url}?pace=quick` });
      await expect(page.getByRole('status')).toContainText('next best');
      await playOut([page]);
      expect((await savedView(page)).phase).toBe('over');
      await fromMenu(page, 'Luck or skill');
      await expect(page.getByText('These chances are estimates')).toBeVisible();
    } finally {
      host.close();
    }
  });
}
