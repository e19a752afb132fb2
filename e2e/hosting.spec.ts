// The page on other hosts: as plain files, over plain http and in a frame.
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { listen } from '../src/server/listen.ts';
import { startServer } from '../test/support/server.ts';
import { expect, test } from './support/fixtures.ts';
import { nearTheEnd, open, savedView } from './support/game.ts';
import { playOut } from './support/player.ts';
import { button, choose, fromMenu, image, see, tap } from './support/screen.ts';

const pdfLink = (page) => page.getByRole('link', { name: 'Download the PDF' });

test.describe('as plain files under a sub-path', () => {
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
    await fromMenu(page, 'More');
    await see(page.getByRole('link', { name: 'Licences' }));
    await expect(button(page, 'Enter a code')).toHaveCount(0);
    await page.goto(`${url}&room=${'a'.repeat(24)}`);
    await tap(page, 'Play', button(page, 'Turn over ').first());
    await open(page, { record: nearTheEnd(), url });
    await playOut([page]);
    expect(staticSite.missing).toEqual([]);
  });
});

test('opened from a folder, it names that as the cause @everywhere', async ({ device, faults }) => {
  const page = await device();
  await page.goto(`${pathToFileURL('dist/web/index.html')}?lang=fr`);
  await expect(page.locator('main')).toContainText('ne peut pas la lancer depuis un dossier');
  // Its requests for files of the same folder.
  expect(faults.splice(0).filter((fault) => !fault.includes('file:'))).toEqual([]);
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
      .end(
        `<iframe width=800 height=600 src="http://127.0.0.1:${url.slice(1)}/?pace=quick"></iframe>`,
      ),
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
