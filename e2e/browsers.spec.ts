// What particular browsers and devices do to a page, imitated where the real one cannot be run.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { parse } from 'espree';
import { listen } from '../src/server/listen.ts';
import { startServer } from '../test/support/server.ts';
import { expect, test } from './support/fixtures.ts';
import { exhibit, faultsInGallery, openGallery } from './support/gallery.ts';
import {
  button,
  caption,
  finishedGame,
  FLIP,
  fromMenu,
  open,
  play,
  recordOf,
  roll,
  saved,
} from './support/game.ts';

/** How many of the pixels in a picture of this element pass the test. */
async function shareOf(locator, passes: (red: number, green: number, blue: number) => boolean) {
  const picture = [...(await locator.screenshot())];
  return locator.page().evaluate(
    async ([picture, passes]) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(picture)]));
      const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      canvas.drawImage(bitmap, 0, 0);
      const { data } = canvas.getImageData(0, 0, bitmap.width, bitmap.height);
      const test = new Function(`return ${passes}`)();
      let count = 0;
      for (let at = 0; at < data.length; at += 4) count += test(...data.subarray(at, at + 3));
      return count / (data.length / 4);
    },
    [picture, String(passes)],
  );
}
const isWhite = (red, green, blue) => Math.min(red, green, blue) > 235;
const isDark = (red, green, blue) => Math.max(red, green, blue) < 70;

test.describe('imitated in Chromium @chromium', () => {
  test('as Safari 15 reads the policy, a room opens by WebSocket and the review works', async ({
    page,
    request,
    server,
  }) => {
    // A second policy, which adds to the real one what Safari would take from it.
    const headers = (await request.get('./')).headers();
    const policy = headers['content-security-policy']
      .replace(/(worker-src|frame-ancestors) [^;]*;? ?/g, '')
      .replace("connect-src 'self'", `connect-src ${server.url}`);
    await page.addInitScript((content) => {
      const meta = Object.assign(document.createElement('meta'), {
        httpEquiv: 'Content-Security-Policy',
        content,
      });
      document.addEventListener('DOMContentLoaded', () => document.head.append(meta));
    }, policy);
    await open(page, { record: finishedGame(), url: './?pace=quick' });
    await fromMenu(page, 'Luck or skill');
    await expect(page.getByText('These chances are exact')).toBeVisible();
    await button(page, 'Close').click();
    await button(page, 'Home').click();
    const socket = page.waitForEvent('websocket');
    await button(page, 'Play online').click();
    await (await socket).waitForEvent('framereceived');
  });

  const script = /assets\/index-.*\.js/;
  for (const [fault, cause, message] of [
    [
      'lacks Array.prototype.at',
      (page) => page.addInitScript(() => delete Array.prototype.at),
      'trop ancien',
    ],
    [
      'cannot parse the page',
      (page) =>
        page.route(script, (route) =>
          route.fulfill({ contentType: 'text/javascript', body: 'a ?!. b' }),
        ),
      'trop ancien',
    ],
    ['cannot fetch the page', (page) => page.route(script, (route) => route.abort()), 'rechargez'],
    [
      'cannot fetch any language',
      (page) => page.route(/assets\/[a-z]{2}-/, (route) => route.abort()),
      'rechargez',
    ],
  ]) {
    test(`a browser that ${fault} says so in its language, and offers the paper game`, async ({
      device,
      faults,
      request,
    }) => {
      const page = await device({ locale: 'fr-CA' });
      await cause(page);
      await page.goto('./');
      await expect(page.locator('main')).toContainText(message);
      const pdf = await page.getByRole('link').evaluate((link) => link.href);
      expect([pdf.endsWith('fr-a4.pdf'), (await request.get(pdf)).ok()]).toEqual([true, true]);
      expect(faults.splice(0).filter((error) => !/Unexpected token/.test(error))).toEqual([]);
    });
  }

  test('the script that says so is ES5', () => {
    expect(parse(readFileSync('dist/web/check.js', 'utf8'), { ecmaVersion: 5 }).body).toHaveLength(
      1,
    );
  });

  test('a language that fails to load gives way to the next', async ({ device }) => {
    const page = await device({ locale: 'nl' });
    await page.route(/assets\/de-/, (route) => route.abort());
    await page.goto('./?lang=de');
    await expect(button(page, 'Spelen')).toBeVisible();
  });

  test('forced dark mode leaves the QR code and the pips as they are', async ({ device }) => {
    const page = await device({ colorScheme: 'dark' });
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    await openGallery(page);
    for (const [name, part] of [
      ['lobby', '.qr'],
      ['hop', '[data-dice] .roll'],
    ]) {
      await exhibit(page, name);
      expect(await shareOf(page.locator(part), isWhite), name).toBeGreaterThan(0.3);
      expect(await shareOf(page.locator(part), isDark), name).toBeGreaterThan(0.02);
    }
  });

  test('in forced colours, switches, choices and whose turn it is can be told apart', async ({
    device,
  }) => {
    const page = await device({
      forcedColors: 'active',
      colorScheme: 'dark',
    });
    const lit = (selector) =>
      shareOf(page.locator(selector).first(), (red, green, blue) => red + green + blue > 200);
    await openGallery(page);
    await exhibit(page, 'settings');
    expect(await lit(':not(:checked) + span + .knob')).toBeGreaterThan(0.2);
    expect(await lit(':checked ~ .knob')).toBeGreaterThan(
      (await lit(':not(:checked) + span + .knob')) + 0.1,
    );
    expect(await lit('dialog :checked + .option')).toBeGreaterThan(
      (await lit('dialog :not(:checked) + .option')) + 0.05,
    );
    await exhibit(page, 'lobby');
    expect(await shareOf(page.locator('.qr'), isWhite)).toBeGreaterThan(0.3);
    await exhibit(page, 'hop');
    await expect(page.locator('.basket[data-active]')).toHaveCSS('outline-style', 'solid');
    await expect(page.locator('.basket:not([data-active])').first()).toHaveCSS(
      'outline-style',
      'none',
    );
  });

  test('with the browser’s font doubled, text for grown-ups doubles and every screen still fits', async ({
    device,
  }) => {
    const page = await device({ viewport: { width: 390, height: 844 } });
    const size = async () => {
      await exhibit(page, 'print');
      return page
        .locator('dialog p')
        .evaluate((words) => parseFloat(getComputedStyle(words).fontSize));
    };
    await openGallery(page);
    const before = await size();
    const session = await page.context().newCDPSession(page);
    await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    expect(await size()).toBe(2 * before);
    expect(await faultsInGallery(page, ['de'])).toEqual([]);
  });

  test('sounds ask to be played as the voice is, whatever the silent switch says', async ({
    page,
  }) => {
    await page.addInitScript(() => (navigator.audioSession = { type: 'auto' }));
    await page.goto('./');
    await play(page).click();
    expect(await page.evaluate(() => navigator.audioSession.type)).toBe('playback');
  });

  test('only the sites named with --embed-in can hold the game in a frame', async ({
    page,
    faults,
    server,
  }) => {
    const school = createServer((request, response) =>
      response
        .setHeader('Content-Type', 'text/html')
        .end(
          `<iframe width=800 height=600 src="http://127.0.0.1:${request.url.slice(1)}/"></iframe>`,
        ),
    );
    const site = `http://127.0.0.1:${await listen(school, '127.0.0.1', 0)}`;
    const embedded = await startServer({
      args: ['--embed-in', `School.example.org, ${site}/games/`],
    });
    try {
      await page.goto(`${site}/${embedded.port}`);
      await play(page.frameLocator('iframe')).click();
      await expect(button(page.frameLocator('iframe'), 'Turn over ')).toHaveCount(16);
      await page.goto(`${site}/${server.port}`);
      await expect.poll(() => faults.join()).toContain('frame-ancestors');
      faults.length = 0;
    } finally {
      school.close().closeAllConnections();
      await embedded.stop();
    }
  });
});

test('after an exception in the director, one tap leads back into the saved game', async ({
  page,
}) => {
  await open(page, { record: recordOf([FLIP]) });
  await page.evaluate(() => {
    const { abort } = AbortController.prototype;
    const { throwIfAborted } = AbortSignal.prototype;
    AbortController.prototype.abort = function (reason) {
      AbortController.prototype.abort = abort;
      AbortSignal.prototype.throwIfAborted = () => {
        AbortSignal.prototype.throwIfAborted = throwIfAborted;
        throw new Error('a fault');
      };
      abort.call(this, reason);
    };
  });
  await button(page, 'One die').click();
  await expect(page.getByText('Your game is safe')).toBeVisible();
  const before = await saved(page);
  await button(page, 'Continue').click();
  await expect(page.locator('[data-step]').first()).toBeEnabled();
  expect(await saved(page)).toEqual(before);
});

test('the caption follows the game in a page that the browser translates', async ({ page }) => {
  await open(page, { record: recordOf([FLIP, roll(1)]) });
  await expect(caption(page)).toContainText('Which way?');
  // As Chrome does it: each text node gives way to a <font>.
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes)
      node.replaceWith(
        Object.assign(document.createElement('font'), { textContent: `«${node.data}»` }),
      );
  });
  await button(page, 'Hop clockwise').click();
  await expect(caption(page)).toHaveText('Blue, one die or two?');
});

test('Back goes one step out: dialog, game, home @everywhere', async ({ page }) => {
  const back = () => page.evaluate(() => history.back());
  const depth = (n) => expect.poll(() => page.evaluate(() => history.state?.depth)).toBe(n);
  await page.goto('./');
  await play(page).click();
  await fromMenu(page, 'Settings');
  await depth(2);
  await back();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  // A dialog that was closed by its button leaves no step behind, nor does a reload with one open.
  await fromMenu(page, 'Carry on');
  await depth(1);
  await button(page, 'Menu').click();
  await depth(2);
  await page.reload();
  await depth(1);
  await expect(page.locator('.board')).toBeVisible();
  await back();
  await expect(button(page, 'Continue')).toBeVisible();
  await page.evaluate(() => history.forward());
  await expect(page.locator('.board')).toBeVisible();
});
