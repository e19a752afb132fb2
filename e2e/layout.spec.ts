import { languages } from '../src/node/languages.ts';
import { expect, test } from './support/fixtures.ts';
import { exhibit, openGallery } from './support/gallery.ts';
import { layoutFaults } from './support/layout.ts';

const SIZES = [
  [360, 640],
  [844, 390],
  [820, 1180],
  [1920, 1080],
];

for (const [width, height] of SIZES) {
  test(`at ${width} × ${height} every screen fits in every language, with large targets clear of the bottom edge`, async ({
    device,
  }) => {
    const page = await device({ reducedMotion: 'reduce', viewport: { width, height } });
    for (const name of await openGallery(page)) {
      for (const lang of languages()) {
        await exhibit(page, name, lang);
        expect.soft(await page.evaluate(layoutFaults), `${name} in ${lang}`).toEqual([]);
      }
    }
  });
}

// After a change of the look that is meant: npx playwright test layout -g pinned --update-snapshots
for (const [name, width, height] of [
  ['home', 590, 410],
  ['hop', 590, 410],
  ['roll-four', 360, 640],
  ['end', 590, 410],
] as const) {
  test(`${name} looks like its pinned picture @chromium`, async ({ device }) => {
    const page = await device({ reducedMotion: 'reduce', viewport: { width, height } });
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
