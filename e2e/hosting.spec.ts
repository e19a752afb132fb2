// The page on other hosts: as plain files, offline, over plain http and in a frame.
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { listen } from '../src/server/listen.ts';
import { startServer } from '../test/support/server.ts';
import { expect, test } from './support/fixtures.ts';
import { FLIP, nearTheEnd, open, recordOf, roll, saved, savedView } from './support/game.ts';
import { playOut } from './support/player.ts';
import { button, choose, dialog, fromMenu, image, ready, see, tap } from './support/screen.ts';
import { poll } from './support/time.ts';

const pdfLink = (page) => page.getByRole('link', { name: 'Download the PDF' });

test.describe('as plain files under a sub-path', () => {
  test.use({ serviceWorkers: 'allow' });

  const controlled = (page) =>
    poll(() => page.evaluate(() => !!navigator.serviceWorker.controller), 'the page is kept');

  test('it plays a game, offers the paper one and can be installed, but has no rooms', async ({
    page,
    request,
    staticSite,
  }) => {
    const fetched = async (address) => (await request.get(String(address))).body();
    const url = `${staticSite.url}?pace=quick`;
    await page.goto(url);
    await fromMenu(page, 'Print');
    await choose(page, 'One side');
    const pdf = await pdfLink(page).evaluate((link) => link.href);
    expect(pdf).toBe(`${staticSite.url}print/rabbit-race-en-a4-fold.pdf`);
    expect(String(await fetched(pdf))).toMatch(/^%PDF-/);

    const address = await page.locator('link[rel=manifest]').evaluate((link) => link.href);
    const manifest = JSON.parse(await fetched(address));
    expect(manifest).toMatchObject({ display: 'standalone', start_url: './', scope: './' });
    for (const size of [192, 512]) {
      const { src } = manifest.icons.find(({ sizes }) => sizes === `${size}x${size}`);
      expect((await fetched(new URL(src, address))).readUInt32BE(16)).toBe(size);
    }

    await tap(page, 'Close');
    await expect(button(page, 'Play online')).toHaveCount(0);
    await tap(page, 'Play', button(page, 'Turn over ').first());
    await open(page, { record: nearTheEnd(), url });
    await playOut([page]);
    expect(staticSite.missing).toEqual([]);
  });

  test('after one visit with no move, all of the game works offline, and the PDF says that it does not @everywhere', async ({
    page,
    staticSite,
  }) => {
    const url = `${staticSite.url}?pace=quick`;
    await page.goto(url);
    await controlled(page);
    staticSite.close();

    await page.goto(`${staticSite.url}licences.txt`);
    await expect(page.locator('body')).toContainText('SIL Open Font License');
    await page.goto(url);
    await fromMenu(page, 'Print');
    await tap(page, pdfLink(page));
    await see(dialog(page).getByRole('status'), 'not kept on this device');

    await open(page, { record: recordOf([FLIP]), url: `${staticSite.url}?lang=de` });
    await see(button(page, 'Ein Würfel'));
    const record = nearTheEnd([{ rabbit: 'red' }, { rabbit: 'blue', bot: 'perfect' }]);
    await open(page, { record, url });
    await playOut([page]);
    await expect(page.getByRole('status')).toBeEmpty();
    await fromMenu(page, 'Luck or skill');
    await expect(page.getByText('These chances are exact')).toBeVisible();
  });

  test('a new version waits for the game, then takes over with the save intact', async ({
    page,
    staticSite: { url, folder },
  }) => {
    const edit = (name, from, to) =>
      writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(from, to));
    await open(page, { record: recordOf([FLIP, roll(2)]), url });
    await controlled(page);
    edit('index.html', '<body', '<body data-version="2"');
    edit('sw.js', /(url:"index\.html",revision:")/, '$1new');
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    const isWaiting = async () => (await navigator.serviceWorker.ready).waiting !== null;
    await poll(() => page.evaluate(isWaiting), 'the new version has arrived');

    await tap(page, 'Hop clockwise');
    await ready(page, 'One die');
    await expect(page.locator('body')).not.toHaveAttribute('data-version');
    const before = await saved(page);
    await fromMenu(page, 'Home');
    await expect(page.locator('body')).toHaveAttribute('data-version', '2');
    expect(await saved(page)).toEqual(before);
  });
});

test('over plain http from another machine, games and invitations work @chromium', async ({
  page,
  server,
}) => {
  const url = `http://tablet.test:${server.port}/?pace=quick`;
  await page.goto(url);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await tap(page, 'Play', button(page, 'Turn over ').first());
  await open(page, { record: nearTheEnd(), url });
  await playOut([page]);
  expect((await savedView(page)).phase).toBe('over');
  await fromMenu(page, 'Luck or skill');
  await expect(page.getByText('These chances are exact')).toBeVisible();

  await tap(page, 'Close', 'Home', 'Play online');
  await see(image(page, 'QR code'));
  const link = page.getByLabel('Link to this room');
  await link.focus();
  expect(await link.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd))).toMatch(
    /^http:\/\/tablet\.test:\d+\/\?room=\w+$/,
  );
});

test('only the sites named with --embed-in can hold the game in a frame @chromium', async ({
  page,
  faults,
  server,
}) => {
  const school = createServer(({ url }, response) =>
    response
      .setHeader('Content-Type', 'text/html')
      .end(`<iframe width=800 height=600 src="http://127.0.0.1:${url.slice(1)}/"></iframe>`),
  );
  const site = `http://127.0.0.1:${await listen(school, '127.0.0.1', 0)}`;
  const embedded = await startServer({ args: ['--embed-in', `School.example.org, ${site}/a/`] });
  try {
    await page.goto(`${site}/${embedded.port}`);
    await tap(page, button(page.frameLocator('iframe'), 'Play'));
    await expect(button(page.frameLocator('iframe'), 'Turn over ')).toHaveCount(16);
    await page.goto(`${site}/${server.port}`);
    await expect.poll(() => faults.join()).toContain('frame-ancestors');
    faults.length = 0;
  } finally {
    school.close().closeAllConnections();
    await embedded.stop();
  }
});
