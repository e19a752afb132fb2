import { expect, test } from './support/fixtures.ts';
import { FLIP, open, recordOf, roll, savedActions } from './support/game.ts';
import { middleOf, ready, see, setHidden, tap } from './support/screen.ts';
import { stopClock, until } from './support/time.ts';

const running = (page) =>
  page.evaluate(() => document.getAnimations().filter((it) => it.playState === 'running').length);

/** Notes what is animated by script, and fails on anything but transforms and opacity. */
async function watchMotion(page) {
  await page.addInitScript(() => {
    const ALLOWED = /^(transform|opacity|offset|computedOffset|easing|composite)$/;
    const { animate } = Element.prototype;
    window.moved = [];
    Element.prototype.animate = function (frames, options) {
      const animation = animate.call(this, frames, options);
      for (const key of animation.effect.getKeyframes().flatMap(Object.keys))
        if (!ALLOWED.test(key)) reportError(new Error(`${key} is animated`));
      moved.push(this.dataset.place ?? this.closest('[data-poke]')?.dataset.poke ?? this.className);
      return animation;
    };
  });
  return () => page.evaluate(() => moved.splice(0));
}

async function tapCard(page, card) {
  const { x, y } = await middleOf(page.locator(`[data-place="${card}"]`));
  await page.mouse.click(x, y);
}

test('with reduced motion nothing moves @chromium', async ({ page }) => {
  await open(page, { record: recordOf([FLIP, roll(3)]) });
  await stopClock(page);
  await tap(page, 'Hop clockwise');
  await until(page, async () => {
    expect(await running(page)).toBe(0);
    return page.locator('.turn-sign').isVisible();
  });
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a wrong card shakes, and the twin gives its reply when it is found', async ({ page }) => {
    const moved = await watchMotion(page);
    await open(page, { record: recordOf([FLIP, roll(3)]) });
    await ready(page, 'Hop clockwise');
    await tapCard(page, 1);
    expect(await moved()).toContain('1');
    await expect(page.locator('.paw')).toHaveCount(2);
    await tap(page, 'Hop clockwise', 'Turn over bee');
    expect(await moved()).toContain('jumper');
    await tap(page, 'Yellow pear');
    expect(await moved()).toContain('15');
    await tap(page, 'Yellow bird');
    await until(page, async () => (await moved()).includes('bird'));
  });

  test('motifs, rabbits and scenery answer a poke, which is no move; on a hidden page nothing stirs', async ({
    page,
  }) => {
    const moved = await watchMotion(page);
    await open(page, { record: recordOf([FLIP]) });
    await see(page.locator('.hedge').last());
    await ready(page, 'One die');
    await tapCard(page, 4);
    await tap(page, page.locator('.basket-1 .rabbit'));
    await page.mouse.click(410, 1175);
    expect(await moved()).toEqual(expect.arrayContaining(['frog', 'rabbit', 'hedge']));
    expect(await savedActions(page)).toEqual([FLIP]);

    await until(page, async () => (await moved()).includes('rabbit'), 'a rabbit blinks by itself');
    await setHidden(page, true);
    await moved();
    await page.clock.runFor(10_000);
    expect(await moved()).toEqual([]);
    // What has begun may run to its end. Animations do not follow the page's clock, and a leaf falls for 14 s.
    await page.evaluate(() => document.getAnimations().forEach((it) => (it.playbackRate = 20)));
    await expect.poll(() => running(page)).toBe(0);
  });
});
