import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { replay } from '../src/record/index.ts';
import { madeUpClass } from '../src/web/gallery/class.ts';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  caption,
  CHILDREN,
  finishedGame,
  FLIP,
  fromMenu,
  middleOf,
  nearTheEnd,
  open,
  play,
  playOut,
  recordOf,
  roll,
  saved,
  savedActions,
  settingsWith,
} from './support/game.ts';

const CLASS = madeUpClass();
const household = (children, seated = {}) => ({
  'rabbit-race.children': JSON.stringify({ format: 'rabbit-race-children/1', children, seated }),
});
const children = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('rabbit-race.children'))?.children ?? []);
const gifts = async (page: Page) =>
  (await children(page)).map(({ games }) => games.map(({ gift }) => gift));
const file = (name, buffer) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(buffer),
});
async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return file(download.suggestedFilename(), readFileSync(await download.path()));
}

/** The last hop of a game, which is then tapped. */
async function finish(page: Page, record, more = {}) {
  await open(page, {
    record: { ...record, actions: record.actions.slice(0, -1) },
    settings: settingsWith({ fast: true }),
    ...more,
  });
  await button(page, `Hop ${record.actions.at(-1).direction}`).click();
  await button(page, 'Turn over').click();
}

for (const level of ['first', 'sums']) {
  test(`at the level ${level} a game is played to its end by the names that scripts know`, async ({
    page,
  }) => {
    await open(page, { record: nearTheEnd(), url: `./?pace=quick&level=${level}` });
    await playOut([page], () => button(page, level === 'first' ? 'Roll' : 'Answer 6').isVisible());
    await expect(button(page, 'One die')).toHaveCount(0);
    await playOut([page]);
    await expect(button(page, 'A gift')).toHaveCount(0);
    expect(await gifts(page)).toEqual([[null]]);
  });
}

test('no label gives a sum or a landing away, before or after a reload @everywhere', async ({
  page,
}) => {
  await open(page, { record: recordOf([FLIP, roll(2, 3)]), url: './?level=sums' });
  await button(page, 'Answer 4').dblclick();
  await expect(caption(page)).toHaveText('Let’s count together!');
  await page.reload();
  await expect(button(page, 'Answer ')).toHaveCount(6);
  expect(await page.locator('.show-dice, .caption, [role=log]').allInnerTexts()).not.toContainEqual(
    expect.stringMatching(/\d|five/i),
  );
  await button(page, 'Answer 5').click();
  await expect(button(page, /^Hop \w+ to \w+$/)).toHaveCount(15);
  await expect(page.locator('.number, .ghost, .card-landing, .paw')).toHaveCount(0);
  await button(page, 'Hop clockwise to hedgehog').click();
  await expect.poll(() => savedActions(page)).toHaveLength(3);
});

test('each child picks one gift and moves it; a wrong tap, Back and a reload neither lose nor double it @chromium', async ({
  device,
}) => {
  const page = await device({ viewport: { width: 390, height: 844 }, hasTouch: true });
  await finish(page, finishedGame(CHILDREN, 3));
  await page.locator('.results').waitFor();
  await page.reload();
  await page.locator('.results').tap();
  await button(page, 'A gift').dblclick();
  await expect(button(page, 'Pick: ')).toHaveCount(3);
  const three = await button(page, 'Pick: ').evaluateAll((all) =>
    all.map((each) => each.ariaLabel),
  );
  await page.goBack();
  await page.reload();
  await button(page, 'A gift').tap();
  expect(await gifts(page)).toEqual([[null], [null]]);
  await button(page, three[0]).tap();
  await button(page, three[1]).tap();
  const gift = page.locator('.gift');
  await expect(gift).toHaveAttribute('aria-label', three[1].replace('Pick: ', ''));
  await page.locator('.meadow').tap({ position: { x: 60, y: 300 } });
  await expect.poll(async () => Math.round((await middleOf(gift)).x)).toBeLessThan(72);
  await button(page, 'Done').dblclick();
  await expect(page.getByRole('dialog').getByText('Blue, pick a gift')).toBeVisible();
  await button(page, 'Pick: ').last().tap();
  await button(page, 'Done').dblclick();
  await expect(page.locator('.big-button')).toHaveText('Play again');

  await page.reload();
  await button(page, 'Home').tap();
  await button(page, 'My garden').tap();
  await gift.hover();
  await page.mouse.down();
  await page.mouse.move(300, 400, { steps: 3 });
  await page.mouse.up();
  await gift.press('ArrowUp');
  expect(await gifts(page)).toEqual([
    [expect.objectContaining({ x: expect.closeTo(86, -1) })],
    [expect.objectContaining({ kind: expect.any(String) })],
  ]);
});

test('after a second clear win the fox offers to play, and a game that is only opened brings nothing', async ({
  page,
}) => {
  const players = [{ rabbit: 'red' }, { rabbit: 'blue', bot: 'easy' }];
  const record = Array.from({ length: 40 }, (_, seed) => finishedGame(players, seed)).find(
    (game) => {
      const { carrots, positions } = replay(game).table;
      return (
        carrots[0] >= 10 &&
        positions[0] !== positions[1] &&
        replay({ ...game, actions: game.actions.slice(0, -1) }).table.turn === 0
      );
    },
  );
  const stored = household([{ ...CLASS[1], games: [{ id: 'before', at: 1, beat: 'easy' }] }], {
    red: CLASS[1].id,
  });
  await open(page, { record, stored, url: './?pace=quick' });
  await button(page, 'Play again').waitFor();
  expect((await children(page))[0].games).toHaveLength(1);
  await open(page, {
    record: { ...record, actions: record.actions.slice(0, -1) },
    url: './?pace=quick',
  });
  await button(page, `Hop ${record.actions.at(-1).direction}`).click();
  await button(page, 'Take on the fox').click();
  await expect.poll(async () => (await saved(page)).players[1].bot).toBe('nearest');
});

test('a class goes to a tablet by one link, is played, and comes back in a file that counts once', async ({
  page,
  device,
}) => {
  await page.goto('./?pace=quick');
  await fromMenu(page, 'Children');
  await button(page, 'Add children').click();
  const list = `Grande section;;\r\n;;\r\nNom;Prénom\r\n${['=1+1', 'Zoé', ...CLASS.slice(2).map(({ name }) => name.replace('ş', 's'))].map((name) => `X;${name}`).join('\r\n')}`;
  await page
    .getByLabel('Open a list')
    .setInputFiles(file('liste.csv', Buffer.from(list, 'latin1')));
  await page.getByLabel('I work it out').check();
  await button(page, 'Add 24 children').click();
  await button(page, 'Give to other tablets').click();
  await page.getByRole('dialog').getByLabel('Short game').check();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const link = await page.getByLabel('Link with the class').inputValue();
  await page.goBack();

  const tablet = await device();
  const asked = [];
  tablet.on('request', (request) => asked.push(request.url(), request.headers().referer));
  await tablet.goto(`${link.replace('#', '?pace=quick#')}.`);
  await tablet.reload();
  await expect(tablet.getByRole('dialog')).toContainText('Add 24 children to this device?');
  expect([await children(tablet), tablet.url().includes('#')]).toEqual([[], false]);
  await button(tablet, 'Yes, add them').click();
  await button(tablet, 'Red: Child').click();
  await button(tablet, 'Zoé').click();
  await play(tablet).click();
  await playOut([tablet]);
  expect(await saved(tablet)).toMatchObject({
    rules: { carrots: 5 },
    players: [{ name: 'Zoé' }, {}],
  });
  expect(asked.join()).not.toContain(link.slice(-40));
  await button(tablet, 'Home').click();
  await fromMenu(tablet, 'Children');
  const copy = await downloaded(tablet, 'Save to a file');

  const before = await children(page);
  await page
    .getByLabel('Open saved files')
    .setInputFiles([copy, file('photo.jpg', [0xff, 0xd8, 0xff])]);
  await expect(page.getByRole('alert')).toContainText(
    '“photo.jpg” cannot be opened. It is not a file of saved children.',
  );
  expect(await children(page)).toEqual(before);
  await page.getByLabel('Open saved files').setInputFiles([copy, copy]);
  await expect(button(page, 'Zoé')).toContainText('Games played: 1.');
  expect((await children(page))[1].tries).toEqual((await children(tablet))[1].tries);
  expect(String((await downloaded(page, 'Spreadsheet')).buffer)).toContain(
    `"'=1+1",snail,I work it out`,
  );

  await button(tablet, 'Zoé I work').click();
  await button(tablet, 'Delete this child').click();
  await button(tablet, 'Yes, delete').click();
  expect(await tablet.evaluate(() => JSON.stringify(localStorage))).not.toContain('Zoé');
  await button(tablet, 'Delete all').click();
  await button(tablet, 'Keep').click();
  expect(await children(tablet)).toHaveLength(23);
  await button(tablet, 'Delete all').click();
  await button(tablet, 'Yes, delete').click();
  expect(await children(tablet)).toEqual([]);
});

test('sixty children print on one page, and a browser that promises no lasting storage is named @chromium', async ({
  page,
}) => {
  await page.addInitScript(() => void (navigator.storage.persist = async () => false));
  await open(page, { stored: household(madeUpClass(60)), url: './?lang=de&pace=quick' });
  await button(page, 'Menü').click();
  await button(page, 'Kinder').click();
  await expect(page.locator('.warning')).toContainText('Safari');
  for (const format of ['A4', 'Letter']) {
    const pdf = await getDocument({
      data: new Uint8Array(await page.pdf({ format, path: process.env.SHEET })),
      verbosity: 0,
    }).promise;
    const { items } = await (await pdf.getPage(1)).getTextContent();
    expect([pdf.numPages, items.filter(({ str }) => str === 'Mia').length]).toEqual([1, 3]);
  }
});

test('beside a class a rabbit shows a question mark until a child takes it', async ({ page }) => {
  await open(page, { stored: household(CLASS) });
  const pegs = page.locator('.who');
  await expect(pegs.first()).toHaveText('?');
  await pegs.first().dblclick();
  await expect(page.getByRole('dialog').getByRole('button', { pressed: true })).toHaveCount(0);
  await page.goBack();
  await expect(pegs.first()).toHaveText('?');
  await pegs.first().click();
  await page.getByRole('dialog').getByRole('button', { name: CLASS[0].name }).dblclick();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await expect(pegs.first().locator('.picture')).toBeVisible();
});
