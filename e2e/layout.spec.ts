import { expect, test } from './support/fixtures.ts';
import { exhibit, faultsInGallery, openGallery } from './support/gallery.ts';
import { layoutFaults } from './support/layout.ts';

test.use({ realClock: true });

// In the language with the longest words. layout.full.spec.ts has the other languages and sizes.
for (const [width, height, tag = ''] of [
  [360, 330, '@everywhere'],
  [360, 640],
  [1180, 820],
]) {
  test(`at ${width} × ${height} every screen fits, with large targets clear of the bottom edge ${tag}`, async ({
    device,
  }) => {
    const page = await device({ viewport: { width, height } });
    await openGallery(page);
    expect(await faultsInGallery(page, ['de'])).toEqual([]);
  });
}

test('in any window from 320 × 320 the board is square and its cards are at least 44 px', async ({
  page,
}) => {
  await openGallery(page);
  await exhibit(page, 'extra-roll', 'fr');
  const sides = [320, 400, 480, 521, 600, 760, 1024, 1400];
  for (const [width, height] of sides.flatMap((width) => sides.map((height) => [width, height]))) {
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(layoutFaults), `${width} × ${height}`).toEqual([]);
    const board = await page.locator('.board').boundingBox();
    expect(board.width).toBeCloseTo(board.height, 0);
  }
});

test('the board takes the height of a tablet on its side, and the width of a phone with the dice below', async ({
  page,
}) => {
  await openGallery(page);
  await exhibit(page, 'roll-four');
  const box = (selector) => page.locator(selector).first().boundingBox();
  await page.setViewportSize({ width: 1180, height: 820 });
  expect(
    (await box('[data-place="1"]')).x - (await box('[data-place="0"]')).x,
  ).toBeGreaterThanOrEqual(145);
  for (const [width, height] of [
    [360, 640],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    expect((await box('.board')).width).toBeGreaterThanOrEqual(width - 12);
    expect((await box('.dice-button')).y).toBeGreaterThan(height * 0.7);
  }
});

// After a change of the look that is meant: npx playwright test layout -g pinned --update-snapshots
for (const [name, width, height] of [
  ['home', 590, 410],
  ['hop', 590, 410],
  ['roll-four', 360, 640],
  ['end', 590, 410],
] as const) {
  test(`${name} looks like its pinned picture @chromium`, async ({ device }) => {
    const page = await device({ deviceScaleFactor: 1, viewport: { width, height } });
    await openGallery(page);
    // The font is our own, so the layout is the same everywhere; only the drawing of letters differs.
    await page.addStyleTag({
      content:
        '* { -webkit-text-fill-color: transparent; text-shadow: none !important; -webkit-text-stroke: 0 !important }',
    });
    await exhibit(page, name);
    await expect(page).toHaveScreenshot(`${name}.png`, { maxDiffPixelRatio: 0.004 });
  });
}
