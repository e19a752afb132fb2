import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  FLIP,
  hop,
  nearTheEnd,
  nextChoice,
  open,
  playOut,
  recordOf,
  roll,
  savedActions,
  savedView,
} from './support/game.ts';
import { exhibit, openGallery } from './support/gallery.ts';

test('no screen has an axe violation of WCAG 2.2 AA @chromium', async ({ device }) => {
  const page = await device({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  for (const name of await openGallery(page)) {
    await exhibit(page, name);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(tags).analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`),
        name,
      )
      .toEqual([]);
  }
});

test('from the home screen to the next game by keyboard alone @everywhere', async ({ page }) => {
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await page.goto('./?pace=quick');
  await page.locator('main').waitFor();
  for (let presses = 0; presses < 20 && (await focused()) !== 'Play'; presses++)
    await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  async function playWhile(going) {
    for (let name; (name = await nextChoice(page)) !== 'Play again' && (await going());) {
      if (!name) continue;
      if ((await focused()) !== name) await page.keyboard.press('ArrowRight');
      expect(await focused()).toBe(name);
      await page.keyboard.press('Enter');
    }
  }
  await playWhile(async () => (await savedActions(page)).length < 6);
  await open(page, { record: nearTheEnd(), url: './?pace=quick' });
  await playWhile(() => true);
  expect((await savedView(page)).phase).toBe('over');
  await page.keyboard.press('Space');
  await expect.poll(() => savedActions(page)).toEqual([]);
});

test('the keyboard finds a result whose picnic loads late', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/assets\/Picnic-/, (route) => held.then(() => route.continue()));
  await open(page, { record: nearTheEnd(), url: './?pace=quick', waitUntil: 'commit' });
  await playOut([page], () => page.locator('.caption').getByText('Well hopped').isVisible());
  release();
  await expect(button(page, 'Play again')).toBeFocused();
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
