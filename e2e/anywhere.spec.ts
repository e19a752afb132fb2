import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  FLIP,
  fromMenu,
  nearTheEnd,
  open,
  play,
  playOut,
  recordOf,
  roll,
  saved,
  savedView,
} from './support/game.ts';
import { staticHost } from './support/static-host.ts';

test.use({ serviceWorkers: 'allow' });

let host: Awaited<ReturnType<typeof staticHost>>;
test.beforeEach(async () => void (host = await staticHost()));
test.afterEach(() => host.close());

const controlled = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);

test('plain files under a sub-path play a game and offer the paper one, but no rooms', async ({
  page,
  request,
}) => {
  await page.goto(`${host.url}?pace=quick`);
  await fromMenu(page, 'Print');
  await page.getByLabel('One side').check();
  const pdf = await page
    .getByRole('link', { name: 'Download the PDF' })
    .evaluate((link) => link.href);
  expect(pdf).toBe(`${host.url}print/rabbit-race-en-a4-fold.pdf`);
  expect((await (await request.get(pdf)).body()).subarray(0, 5).toString()).toBe('%PDF-');
  await button(page, 'Close').click();
  await expect(button(page, 'Play online')).toHaveCount(0);
  await play(page).click();
  await button(page, 'Turn over ').first().click();
  await open(page, { record: nearTheEnd(), url: `${host.url}?pace=quick` });
  await playOut([page]);
  expect(host.missing).toEqual([]);
});

test('it can be installed, with icons', async ({ page, request }) => {
  await page.goto(host.url);
  const address = await page.locator('link[rel=manifest]').evaluate((link) => link.href);
  const manifest = await (await request.get(address)).json();
  expect(manifest).toMatchObject({ display: 'standalone', start_url: './', scope: './' });
  for (const size of [192, 512]) {
    const { src } = manifest.icons.find(({ sizes }) => sizes === `${size}x${size}`);
    expect((await (await request.get(new URL(src, address).href)).body()).readUInt32BE(16)).toBe(
      size,
    );
  }
});

test('after one visit with no move, all of the game works offline, and the PDF says that it does not @everywhere', async ({
  page,
}) => {
  await page.goto(`${host.url}?pace=quick`);
  await controlled(page);
  host.close();

  await page.goto(`${host.url}licences.txt`);
  await expect(page.locator('body')).toContainText('SIL Open Font License');
  await page.goto(`${host.url}?pace=quick`);
  await fromMenu(page, 'Print');
  await page.getByRole('link', { name: 'Download the PDF' }).click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(
    'not kept on this device',
  );

  await open(page, { record: recordOf([FLIP]), url: `${host.url}?lang=de` });
  await expect(button(page, 'Ein Würfel')).toBeVisible();
  // Here the computer moves first, and may win before the child is asked anything.
  const record = nearTheEnd([{ rabbit: 'red' }, { rabbit: 'blue', bot: 'perfect' }]);
  await open(page, { record, url: `${host.url}?pace=quick` });
  await playOut([page]);
  await expect(page.getByRole('status')).toBeEmpty();
  await fromMenu(page, 'Luck or skill');
  await expect(page.getByText('These chances are exact')).toBeVisible();
});

test('a new version waits for the game, then takes over with the save intact', async ({ page }) => {
  const record = recordOf([FLIP, roll(2)]);
  await open(page, { record, url: host.url });
  await controlled(page);
  const edit = (name, change) =>
    writeFileSync(join(host.folder, name), change(readFileSync(join(host.folder, name), 'utf8')));
  edit('index.html', (html) => html.replace('<body', '<body data-version="2"'));
  edit('sw.js', (code) => code.replace(/(url:"index\.html",revision:")/, '$1new'));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);

  await button(page, 'Hop clockwise').click();
  await expect(button(page, 'One die')).toBeEnabled();
  await expect(page.locator('body')).not.toHaveAttribute('data-version');
  const before = await saved(page);
  await fromMenu(page, 'Home');
  await expect(page.locator('body')).toHaveAttribute('data-version', '2');
  expect(await saved(page)).toEqual(before);
});

test('over plain http from another machine, games and invitations work @chromium', async ({
  page,
  server,
}) => {
  await page.goto(`http://tablet.test:${server.port}/?pace=quick`);
  const missing = await page.evaluate(() => [
    crypto.randomUUID,
    crypto.subtle,
    navigator.clipboard,
    navigator.wakeLock,
    navigator.serviceWorker,
  ]);
  expect(missing.filter(Boolean)).toEqual([]);
  await play(page).click();
  await button(page, 'Turn over ').first().click();
  await open(page, { record: nearTheEnd(), url: page.url() });
  await playOut([page]);
  expect((await savedView(page)).phase).toBe('over');
  await fromMenu(page, 'Luck or skill');
  await expect(page.getByText('These chances are exact')).toBeVisible();
  await button(page, 'Close').click();
  await button(page, 'Home').click();

  await button(page, 'Play online').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const link = page.getByLabel('Link to this room');
  await link.focus();
  expect(
    await link.evaluate((input) => input.value.slice(input.selectionStart, input.selectionEnd)),
  ).toMatch(/^http:\/\/tablet\.test:\d+\/\?room=\w+$/);
});

test('the screen stays awake in a game, and only there', async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    const request = async () => (window.locks++, { release: async () => window.locks-- });
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  await page.goto(host.url);
  await play(page).click();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await fromMenu(page, 'Home');
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});
