import { mkdirSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { By, until } from 'selenium-webdriver';
import { startServer } from '../test/support/server.ts';
import { nearTheEnd } from './support/game.ts';
import { LISTEN, sentencesIn } from './support/clips.ts';
import { choiceInPage } from './support/player.ts';
import { emptyDrawings } from './support/gallery.ts';
import { layoutFaults } from './support/layout.ts';
import { singleFileIn } from './support/single-file.ts';
import { staticHost } from './support/static-host.ts';
import { startWebKit } from './support/webkit.ts';

const test = base.extend<object, { safari }>({
  safari: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const [server, { webkit, stop }] = await Promise.all([startServer(), startWebKit()]);
      const find = (name) =>
        webkit.wait(
          until.elementLocated(By.xpath(`//button[@aria-label="${name}" or .="${name}"]`)),
          20_000,
        );
      await use({
        webkit,
        find,
        open: () => webkit.get(`${server.url}?pace=quick&lang=en`),
        faults: () => webkit.executeScript(layoutFaults),
        resize: (width, height) => webkit.manage().window().setRect({ width, height }),
      });
      await Promise.all([stop(), server.stop()]);
    },
    { scope: 'worker' },
  ],
});

test('the lobby has a QR code of a sensible size, and nothing overlaps', async ({ safari }) => {
  const { webkit, find, open, faults, resize } = safari;
  await resize(820, 1180);
  await open();
  await (await find('Play online')).click();
  const qr = await webkit.wait(until.elementLocated(By.css('.qr')), 20_000);
  const { width, height } = await qr.getRect();
  expect(Math.abs(width - height)).toBeLessThan(2);
  expect([width > 100, width < 400]).toEqual([true, true]);
  expect(await faults()).toEqual([]);
  await (await find('Add a computer')).click();
  await (await webkit.wait(until.elementIsEnabled(await find('Start')))).click();
  await find('Turn over snail');
});

test('a game is played to its result and reviewed', async ({ safari }) => {
  const { webkit, find, open, faults, resize } = safari;
  await resize(500, 900);
  await open();
  await (await find('Play')).click();
  for (let moves = 0, name; name !== 'Play again'; moves++) {
    name = await webkit.wait(() => webkit.executeScript(choiceInPage), 20_000, 'no move', 10);
    // The first moves are real clicks; those are slow here, so the rest are made by the page.
    if (moves < 6) await (await find(name)).click();
    else if (name !== 'Play again') await webkit.executeScript(choiceInPage, true);
  }
  expect(await webkit.findElements(By.css('.results .row svg'))).toHaveLength(15);
  expect(await faults()).toEqual([]);
  await (await find('Menu')).click();
  await (await find('Luck or skill?')).click();
  await webkit.wait(until.elementLocated(By.xpath('//p[contains(., "are exact")]')), 30_000);
});

test('the single file saves, and has the perfect rabbit and the review', async ({ safari }) => {
  const { webkit, find } = safari;
  const { outputDir } = test.info();
  mkdirSync(outputDir, { recursive: true });
  const url = `${singleFileIn(outputDir)}?pace=quick`;
  await webkit.get(url);
  await (await find('Play')).click();
  await (await find('Turn over snail')).click();
  await webkit.navigate().refresh();
  await webkit.wait(until.elementLocated(By.css('.pawn')), 20_000);
  const { actions } = await webkit.executeScript(
    `return JSON.parse(localStorage['rabbit-race.game'])`,
  );
  expect(actions[0].type).toBe('flip');

  const record = nearTheEnd([{ rabbit: 'red' }, { rabbit: 'blue', bot: 'perfect' }]);
  await webkit.executeScript(
    `localStorage['rabbit-race.game'] = arguments[0]; location.reload()`,
    JSON.stringify(record),
  );
  const isOver = async () => (await webkit.executeScript(choiceInPage, true)) === 'Play again';
  await webkit.wait(isOver, 120_000, 'no end', 10);
  await webkit.executeScript(
    `document.querySelector('button.menu-button, .menu-button button').click()`,
  );
  await webkit.executeScript('arguments[0].click()', await find('Luck or skill?'));
  await webkit.wait(until.elementLocated(By.xpath('//p[contains(., "are exact")]')), 30_000);
});

for (const [width, height] of [
  [460, 860],
  [1180, 860],
]) {
  test(`in a window of ${width} × ${height} nothing overlaps on any screen`, async ({ safari }) => {
    const { webkit, faults, resize } = safari;
    await resize(width, height);
    await webkit.get(process.env.GALLERY_URL);
    for (const name of await webkit.executeScript('return gallery.names')) {
      await webkit.executeScript(
        `return gallery.show(arguments[0], 'de').then(${emptyDrawings})`,
        name,
      );
      expect.soft(await faults(), name).toEqual([]);
    }
  });
}

test('the recorded voice speaks and counts', async ({ safari: { webkit, find } }) => {
  // An address of its own, where no child has played, so that a rabbit shows a turn.
  const site = await staticHost();
  try {
    await webkit.get(`${site.url}?lang=en`);
    const play = await find('Play');
    await webkit.executeScript(LISTEN);
    await webkit.wait(() => webkit.executeScript('return !document.querySelector(".tap-shield")'));
    await play.click();
    const heard = async () =>
      sentencesIn(await webkit.executeScript('return window.clips'), 'en').join();
    await expect.poll(heard, { timeout: 60_000 }).toContain('One,Two,Three,Right on the carrot');
  } finally {
    site.close();
  }
});
