import AxeBuilder from '@axe-core/playwright';
import { languages } from '../src/node/languages.ts';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  FLIP,
  hop,
  nextChoice,
  open,
  recordOf,
  roll,
  savedActions,
  savedView,
} from './support/game.ts';
import { SIZES, visitScreens } from './support/screens.ts';

test('no screen has an axe violation of WCAG 2.2 AA @chromium', async ({ device }) => {
  const options = { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' } as const;
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  await visitScreens(await device(options), await device(options), 'en', async (name, page) => {
    const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`),
        name,
      )
      .toEqual([]);
  });
});

/** Runs in the page. Dialogs and the lobby may scroll; the home screen and the game may not. */
function layoutFaults(smallest: number) {
  // Firefox cannot be asked for reduced motion, and a button that is popping up is still small.
  for (const animation of document.getAnimations()) animation.cancel();
  const faults = [];
  const scope =
    [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main');
  const scroller = scope.querySelector('.sheet') ?? scope;
  const scrolls = scope.matches('dialog, .lobby') || scope.querySelector('.known-room');
  if (scroller.scrollWidth > scroller.clientWidth + 1 && !scope.matches('.game'))
    faults.push('scrolls sideways');
  const least = scope.matches('.game, .home') ? smallest : 44;
  for (const target of scope.querySelectorAll(
    'button, input, a.button, .board, .basket, .results',
  )) {
    const { left, right, top, bottom, width, height } = target.getBoundingClientRect();
    const name = target.ariaLabel ?? target.textContent;
    if (Math.min(width, height) < least - 0.5) faults.push(`${name}: ${width} × ${height}`);
    const lowest = scrolls ? Math.min(bottom, scroller.getBoundingClientRect().bottom) : bottom;
    if (lowest > innerHeight - 15.5) faults.push(`${name}: at the bottom edge`);
    if (left < 0 || right > innerWidth || (!scrolls && top < 0))
      faults.push(`${name}: off the screen`);
  }
  const caption = scope.querySelector('.caption p');
  if (caption && caption.scrollHeight > caption.clientHeight + 3)
    faults.push(`cut off: ${caption.textContent}`);
  return faults;
}

for (const lang of languages()) {
  test(`every screen in ${lang} fits every size, with large targets clear of the bottom edge`, async ({
    device,
  }) => {
    const options = { reducedMotion: 'reduce' } as const;
    await visitScreens(await device(options), await device(options), lang, async (name, page) => {
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        // 2 cm is 76 CSS pixels.
        const faults = await page.evaluate(layoutFaults, Math.min(width, height) > 700 ? 76 : 44);
        expect.soft(faults, `${name} at ${width} × ${height}`).toEqual([]);
        // SCREENSHOTS=folder keeps a picture of each, to be looked at.
        const folder = process.env.SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${lang}-${width}-${name}.png` });
      }
    });
  });
}

test('a whole game by keyboard alone', async ({ page }) => {
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await page.goto('./?pace=quick');
  await page.locator('main').waitFor();
  for (let presses = 0; presses < 20 && (await focused()) !== 'Play'; presses++)
    await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  for (let name; (name = await nextChoice(page)) !== 'Play again';) {
    if (!name) continue;
    if ((await focused()) !== name) await page.keyboard.press('ArrowRight');
    expect(await focused()).toBe(name);
    await page.keyboard.press('Enter');
  }
  expect((await savedView(page)).phase).toBe('over');
  await page.keyboard.press('Space');
  await expect.poll(() => savedActions(page)).toEqual([]);
});

test('a screen reader is told the goal, how far it is, the roll and what happened', async ({
  page,
}) => {
  await open(page, { record: recordOf([FLIP, roll(1), hop(), roll(1)]) });
  await expect(button(page, 'Hop clockwise')).toHaveAccessibleName(
    'Hop clockwise to ladybird, 2 hops from the carrot, another rabbit is there',
  );
  await button(page, 'Hop clockwise').click();
  const log = page.getByRole('log');
  await expect(log).toContainText('Blue hops 1 clockwise to the ladybird.');
  await expect(log).toContainText('Roll again, Blue!');
  await expect(log).toContainText('The carrot is on the bee, 2 hops clockwise.');
  await expect(
    page.getByRole('img', { name: 'ladybird, yellow, red rabbit, blue rabbit' }),
  ).toBeVisible();
  await expect(button(page, 'One die')).toBeFocused();
  await button(page, 'Two dice').click();
  await expect(log).toContainText(/Blue rolls \d and \d\./);
});

test('with reduced motion nothing moves @chromium', async ({ device }) => {
  const page = await device({ reducedMotion: 'reduce' });
  await open(page, { record: recordOf([FLIP, roll(3)]) });
  await button(page, 'Hop clockwise').click();
  const mostAtOnce = await page.evaluate(async () => {
    let most = 0;
    while (!document.querySelector('.turn-sign')) {
      most = Math.max(most, document.getAnimations().length);
      await new Promise(requestAnimationFrame);
    }
    return most;
  });
  expect(mostAtOnce).toBe(0);
});
