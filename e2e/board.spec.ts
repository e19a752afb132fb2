import { expect, test } from './support/fixtures.ts';
import { FLIP, hop, open, recordOf, roll, settingsWith } from './support/game.ts';
import { exhibit, openGallery } from './support/gallery.ts';
import { button, caption, image, middleOf, pawn, ready, see, tap } from './support/screen.ts';
import { stopClock } from './support/time.ts';

const card = (page, place) => page.locator(`[data-place="${place}"]`);
const isUpsideDown = (locator) =>
  locator.evaluate((part) => new DOMMatrix(getComputedStyle(part).transform).a < 0);

test('flat on the table, the dice, the numerals and the caption turn to whoever is to play', async ({
  page,
}) => {
  await open(page, { record: recordOf([FLIP, roll(1)]), settings: settingsWith({ flat: true }) });
  const turning = () =>
    Promise.all(
      ['.panel', '.caption', '.number'].map((name) => isUpsideDown(page.locator(name).first())),
    );
  await ready(page, 'Hop clockwise');
  expect(await turning()).toEqual([false, false, false]);
  await tap(page, 'Hop clockwise');
  await ready(page, 'One die');
  expect(await turning()).toEqual([true, true, true]);
  const [far, dice, words, near] = await Promise.all(
    [image(page, /^Blue: /), button(page, 'One die'), caption(page), image(page, /^Red: /)].map(
      middleOf,
    ),
  );
  expect([far.y < dice.y, dice.y < words.y, words.y < near.y]).toEqual([true, true, true]);
  expect(await isUpsideDown(image(page, /^Blue: /))).toBe(true);
  await tap(page, 'One die');
  await ready(page, 'Hop clockwise');
});

test('a turned motif falls asleep once its twin is found, and a poke wakes it for a moment', async ({
  page,
}) => {
  await open(page, { record: recordOf([FLIP, roll(3)]) });
  const mood = (is) => see(card(page, 3).locator(`.face-bottom[data-mood=${is}]`));
  await stopClock(page);
  await tap(page, 'Hop clockwise', 'Turn over bee');
  await ready(page, 'Yellow bird');
  await mood('awake');
  await tap(page, 'Yellow bird');
  await ready(page, 'One die');
  await mood('asleep');
  await card(page, 3).click({ position: { x: 20, y: 20 } });
  await mood('delighted');
  await mood('asleep');
});

test('the address sets the season, and otherwise the calendar does', async ({ page }) => {
  await page.clock.setSystemTime(new Date(2031, 9, 15));
  await open(page, { record: recordOf([FLIP]) });
  const ground = () =>
    page.locator('.garden').evaluate((it) => getComputedStyle(it).backgroundImage);
  await expect(page.locator('html')).toHaveAttribute('data-season', 'autumn');
  const inAutumn = await ground();
  await page.goto('./?season=winter');
  await expect(page.locator('html')).toHaveAttribute('data-season', 'winter');
  expect(await ground()).not.toBe(inAutumn);
});

test('a child’s rabbit wears their hat, and their gifts stand beside the board', async ({
  page,
}) => {
  await openGallery(page);
  await exhibit(page, 'roll');
  const bare = await pawn(page, 'red').innerHTML();
  // The season's own ornament.
  await expect(page.locator('.keepsake')).toHaveCount(1);
  await exhibit(page, 'dressed');
  expect(await pawn(page, 'red').innerHTML()).not.toBe(bare);
  await expect(page.locator('.keepsake').nth(1)).toBeVisible();
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('when the device is turned in mid-hop, the pieces are on their cards, and end on them', async ({
    page,
  }) => {
    /** How far across and down the piece is from the card's middle, in cards. */
    async function distance(place, piece) {
      const [at, its] = await Promise.all([piece, card(page, place)].map(middleOf));
      const { width } = await card(page, place).boundingBox();
      return [Math.abs(at.x - its.x) / width, Math.abs(at.y - its.y) / width];
    }
    await open(page, { record: recordOf([FLIP, roll(1), hop(), roll(3, 3)]) });
    await stopClock(page);
    await tap(page, 'Hop anticlockwise');
    await see(page.locator('.count'), '2');
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(page.locator('main')).toHaveAttribute('data-layout', 'outside');
    expect(Math.hypot(...(await distance(14, pawn(page, 'blue'))))).toBeLessThan(0.6);
    await ready(page, 'One die');
    await page.evaluate(() =>
      Promise.all(
        document
          .querySelector('.pawn[data-rabbit=blue]')
          .getAnimations()
          .map((it) => it.finished),
      ),
    );
    expect(Math.max(...(await distance(10, pawn(page, 'blue'))))).toBeLessThan(0.5);
    expect(Math.max(...(await distance(3, page.locator('.tip'))))).toBeLessThan(0.5);
  });

  test('a carrot flies from the bed, and lands in the basket', async ({ page }) => {
    await open(page, { record: recordOf([FLIP, roll(3)]) });
    await tap(page, 'Hop clockwise');
    await see(image(page, 'Red: 1 carrot').locator('.carrot'));
    await expect(page.locator('.flyer')).toHaveCount(0);
    await expect(page.locator('.pile .carrot')).toHaveCount(14);
  });
});
