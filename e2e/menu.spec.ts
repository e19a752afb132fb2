// What keeps the grown-ups' menu from a child, and what a grown-up decides about the next game.
import { madeUpClass } from '../src/web/gallery/class.ts';
import { expect, test } from './support/fixtures.ts';
import { beforeLastHop, finishedGame, household, open } from './support/game.ts';
import { savedChildren, WITH_COMPUTER } from './support/game.ts';
import { playOut } from './support/player.ts';
import { button, dialog, middleOf, ready, see, tap } from './support/screen.ts';
import { stopClock } from './support/time.ts';

const LAST_HOP = beforeLastHop(finishedGame(WITH_COMPUTER, 3));

test('the menu opens after a hold of two seconds, or by a key, and fits a tablet', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 690 });
  await open(page);
  const { locator: gear } = await ready(page, 'Menu');
  const { x, y } = await middleOf(gear);
  await stopClock(page);
  async function hold(time) {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await expect(page.locator('.menu-button')).toHaveAttribute('data-state', 'held');
    await page.clock.runFor(time);
    await page.mouse.up();
  }
  await hold(1500);
  await page.clock.runFor(1000);
  await expect(page.getByText('Grown-ups: press and hold')).toBeVisible();
  await expect(dialog(page)).toHaveCount(0);
  await hold(2200);
  await see(button(dialog(page), 'Children'));
  const overflow = ({ scrollHeight, clientHeight }) => scrollHeight - clientHeight;
  expect(await page.locator('.sheet').evaluate(overflow)).toBe(0);
  await tap(page, 'Carry on');
  await gear.press('Enter');
  await see(button(dialog(page), 'Children'));
});

test('a child who is ready for the next level is moved up with one tap at the result', async ({
  page,
}) => {
  const tries = { dice: Array.from({ length: 20 }, (_, i) => i + 1) };
  const ada = { ...madeUpClass(1, 0)[0], name: 'Ada', level: 'guided', picture: 'bee', tries };
  await open(page, { record: LAST_HOP, stored: household([ada], { red: ada.id }) });
  await playOut([page]);
  await see(page.locator('.asides'), 'Ada could try “I count myself”.');
  await tap(page, 'Move up');
  expect((await savedChildren(page))[0].level).toBe('myself');
  await tap(page, 'Undo');
  expect((await savedChildren(page))[0].level).toBe('guided');
});
