// A child who plays with one switch, or two.
import type { Page } from '@playwright/test';
import { madeUpClass } from '../src/web/gallery/class.ts';
import { expect, test } from './support/fixtures.ts';
import { FLIP, household, open, recordOf, savedActions, savedView } from './support/game.ts';
import { nextChoice } from './support/player.ts';
import { button, middleOf, see, tap } from './support/screen.ts';
import { stopClock, until } from './support/time.ts';

const PACE = 300;
const lit = (page: Page) =>
  page.evaluate(() => {
    const choice = document.querySelector('[data-lit]');
    return choice && (choice.getAttribute('aria-label') ?? choice.textContent);
  });

/** Waits, as a child does, until the choice with this name lights up. */
const whenLit = (page: Page, name: RegExp) =>
  until(page, async () => name.test((await lit(page)) ?? ''), `${name} is lit`);

function siblings(scanning) {
  const [first, second] = madeUpClass(2, 0).map((child) => ({ ...child, level: 'guided' }));
  return household([{ ...first, scanning }, second], { red: first.id, blue: second.id });
}

test('Space alone plays a short game, from home to the gift and the next game', async ({
  page,
}) => {
  await stopClock(page);
  await open(page, { url: `./?game=short&switch=${PACE}` });
  async function press(name: RegExp) {
    await whenLit(page, name);
    await page.keyboard.press('Space');
  }
  await press(/^Play$/);
  for (let name; (name = await until(page, () => nextChoice(page))) !== 'Play again';) {
    await press(new RegExp(`^${name}$`));
    await page.clock.runFor(100);
  }
  expect((await savedView(page)).phase).toBe('over');
  for (const name of [/^A gift/, /^Pick: /, /^Done/, /^Play again/]) await press(name);
  await see(button(page, 'Turn over').first());
  expect(await savedActions(page)).toEqual([]);
});

test('a tap anywhere takes the lit choice, and a sibling taps as ever', async ({ page }) => {
  await stopClock(page);
  await open(page, { record: recordOf([FLIP]), stored: siblings(PACE) });
  await whenLit(page, /^Two dice/);
  const { x, y } = await middleOf(button(page, 'One die'));
  await page.mouse.click(x, y);
  await whenLit(page, /^Hop anticlockwise/);
  await page.mouse.click(400, 1170);
  await see(button(page, 'One die'));
  await page.clock.runFor(1000);
  expect(await lit(page)).toBeNull();
  await tap(page, 'One die');
  await see(button(page, 'Hop clockwise'));
  const [, two, hop, one] = await savedActions(page);
  expect([two.dice.length, hop.direction, one.dice.length]).toEqual([2, 'anticlockwise', 1]);
});

test('with two switches the light waits, Space moves it and Enter takes', async ({ page }) => {
  await open(page, { record: recordOf([FLIP]), stored: siblings('step') });
  await whenLit(page, /^One die/);
  await page.clock.runFor(5000);
  expect(await lit(page)).toMatch(/^One die/);
  await page.keyboard.press('Space');
  await page.keyboard.press('Enter');
  await see(button(page, 'Hop clockwise'));
  expect((await savedActions(page))[1].dice).toHaveLength(2);
});
