// The sizes and languages that layout.spec.ts leaves out.
import { languages } from '../src/node/languages.ts';
import { expectEveryScreenUsable } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { emptyDrawings, exhibit, faultsInGallery, openGallery } from './support/gallery.ts';

test.use({ realClock: true });
// Some of these go through every screen in every language.
test.slow();

/** It has the longest words. */
const GERMAN = ['de'];

for (const [width, height, tried] of [
  [320, 320, languages()],
  [360, 640, languages().filter((language) => !['de', 'en'].includes(language))],
  [844, 390, languages()],
  [820, 1180, languages()],
  [1920, 1080, languages()],
  [568, 270, GERMAN],
  [320, 480, GERMAN],
  [390, 844, GERMAN],
  [1180, 820, GERMAN],
]) {
  test(`at ${width} × ${height} every screen fits in ${tried.join(', ')}`, async ({ device }) => {
    const page = await device({ viewport: { width, height } });
    await openGallery(page);
    expect(await faultsInGallery(page, tried)).toEqual([]);
  });
}

test('with the browser’s font doubled, text for grown-ups doubles and every screen still fits', async ({
  device,
}) => {
  const page = await device({ viewport: { width: 390, height: 844 } });
  const words = page.locator('dialog p');
  const size = () => words.evaluate((part) => parseFloat(getComputedStyle(part).fontSize));
  await openGallery(page);
  await exhibit(page, 'print');
  const before = await size();
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await expect.poll(size).toBe(2 * before);
  expect(await faultsInGallery(page, GERMAN)).toEqual([]);
});

test('in English too, every screen fits a small phone and has no axe violation', async ({
  device,
}) => {
  const page = await device({ viewport: { width: 360, height: 640 } });
  await expectEveryScreenUsable(page, 'en');
});

test('the title covers nothing, in any language or window', async ({ page }) => {
  await openGallery(page);
  await exhibit(page, 'home');
  await page.evaluate(emptyDrawings);
  for (const [width, height] of [
    [320, 320],
    [360, 640],
    [568, 270],
    [700, 700],
    [820, 1180],
    [1180, 820],
  ]) {
    await page.setViewportSize({ width, height });
    for (const language of languages()) {
      await page.evaluate((code) => window.gallery.translate(code), language);
      const covered = await page.evaluate(() => {
        const title = document.querySelector('h1 span').getBoundingClientRect();
        return [...document.querySelectorAll('button, .tree, .house, .cloud, .bush')]
          .filter((thing) => {
            const { left, right, top, bottom } = thing.getBoundingClientRect();
            return (
              left < title.right && right > title.left && top < title.bottom && bottom > title.top
            );
          })
          .map((thing) => thing.className);
      });
      expect.soft(covered, `${language} at ${width} × ${height}`).toEqual([]);
    }
  }
});
