// Going from screen to screen, with Back, double taps and stray taps.
import { expect, test } from './support/fixtures.ts';
import { FLIP, hop, recordOf, roll, WITH_COMPUTER } from './support/game.ts';
import { open, saved, savedActions } from './support/game.ts';
import {
  button,
  dialog,
  doubleTap,
  fromMenu,
  openMenu,
  ready,
  see,
  tap,
} from './support/screen.ts';
import { stopClock } from './support/time.ts';

test('Back goes one step out: dialog, game, home @everywhere', async ({ page }) => {
  const back = () => page.evaluate(() => history.back());
  const depth = (n) => expect.poll(() => page.evaluate(() => history.state?.depth)).toBe(n);
  await page.goto('./');
  await tap(page, 'Play');
  await fromMenu(page, 'Settings');
  await see(page.getByRole('heading', { name: 'Settings' }));
  await depth(2);
  await back();
  await expect(dialog(page)).toHaveCount(0);
  // A dialog that was closed by its button leaves no step behind, nor does a reload with one open.
  await fromMenu(page, 'Carry on');
  await depth(1);
  await openMenu(page);
  await depth(2);
  await page.reload();
  await depth(1);
  await see(page.locator('.board'));
  await back();
  await see(button(page, 'Continue'));
  await page.evaluate(() => history.forward());
  await see(page.locator('.board'));
});

test('hammering on the menu and on Play does not lose the game', async ({ page }) => {
  const record = recordOf([FLIP, roll(2)]);
  await open(page, { record });
  await doubleTap(page, 'Menu', 4);
  await expect(dialog(page)).toHaveCount(0);
  await fromMenu(page, 'Home');
  await doubleTap(page, 'Play', 4);
  expect(await saved(page)).toEqual(record);
  await page.reload();
  await see(button(page, 'Hop clockwise to butterfly'));
});

test('nothing of a computer rabbit in mid-move reaches the next game', async ({ page }) => {
  await stopClock(page);
  await open(page, { record: recordOf([FLIP, roll(1), hop(), roll(3, 3)], WITH_COMPUTER) });
  await see(page.locator('.count'));
  await fromMenu(page, 'Home');
  await tap(page, 'Play', 'Yes, new game');
  await page.clock.runFor(5000);
  expect(await savedActions(page)).toEqual([]);
  await expect(page.locator('.pawn')).toHaveCount(0);
  await expect(button(page, 'Turn over ')).toHaveCount(16);
});

test('after an exception in the director, one tap leads back into the saved game', async ({
  page,
}) => {
  await open(page, { record: recordOf([FLIP]) });
  await ready(page, 'One die');
  await page.evaluate(() => {
    const { throwIfAborted } = AbortSignal.prototype;
    AbortSignal.prototype.throwIfAborted = () => {
      AbortSignal.prototype.throwIfAborted = throwIfAborted;
      throw new Error('a fault');
    };
  });
  await tap(page, 'One die');
  await see(page.getByText('Your game is safe'));
  const before = await saved(page);
  await tap(page, 'Continue');
  await ready(page, page.locator('[data-step]').first());
  expect(await saved(page)).toEqual(before);
});
