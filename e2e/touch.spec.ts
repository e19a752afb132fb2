import { expect, test } from './support/fixtures.ts';
import {
  button,
  FLIP,
  hop,
  middleOf,
  open,
  pawn,
  recordOf,
  roll,
  savedActions,
} from './support/game.ts';

/** Real touches, as the screen sends them. */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    send,
    tap: async (at) => (await send('touchStart', at), await send('touchEnd')),
  };
}

test.describe('with fingers @chromium', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('one touch that arrives as two events is one action', async ({ page }) => {
    // Without guards, the echo of the hop would land on the card's next button.
    await open(page, { record: recordOf([FLIP]), url: './?pace=quick' });
    const { tap } = await fingers(page);
    await tap(await middleOf(button(page, 'One die')));
    await button(page, 'Hop clockwise').evaluate((next) => {
      const touch = new Touch({ identifier: 9, target: document.querySelector('.pile') });
      for (const type of ['touchstart', 'touchend']) {
        touch.target.dispatchEvent(
          new TouchEvent(type, { bubbles: true, changedTouches: [touch] }),
        );
      }
      next.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
    });
    expect((await savedActions(page)).map(({ type }) => type)).toEqual(['flip', 'roll']);
  });

  test('a long press is a tap, but not on a step that came while it lasted', async ({ page }) => {
    await open(page, { record: recordOf([FLIP, roll(1)]) });
    const { send } = await fingers(page);
    await expect(button(page, 'Hop clockwise')).toBeEnabled();
    await send('touchStart', await middleOf(button(page, 'Hop clockwise')));
    await page.waitForTimeout(1200);
    await send('touchEnd');
    await expect.poll(() => savedActions(page)).toHaveLength(3);

    const bed = await middleOf(page.locator('.panel'));
    await send('touchStart', { x: bed.x - 100, y: bed.y });
    await expect(button(page, 'One die')).toBeEnabled();
    await send('touchEnd');
    await page.waitForTimeout(300);
    expect(await savedActions(page)).toHaveLength(3);
  });

  test('a tap works while a palm rests on the glass', async ({ page }) => {
    await open(page, { record: recordOf([FLIP]) });
    const { send } = await fingers(page);
    const palm = { x: 400, y: 1170, id: 1, radiusX: 40, radiusY: 40 };
    await send('touchStart', palm);
    await expect(button(page, 'Two dice')).toBeEnabled();
    const finger = { ...(await middleOf(button(page, 'Two dice'))), id: 2 };
    await send('touchStart', palm, finger);
    await send('touchEnd', finger);
    await expect.poll(() => savedActions(page)).toHaveLength(2);
  });

  test('no zoom, selection, menu or reload on the board, yet pinch zoom works', async ({
    page,
  }) => {
    await open(page, { record: recordOf([FLIP]) });
    const { send, tap } = await fingers(page);
    await page.evaluate(() => {
      window.menus = 0;
      addEventListener('contextmenu', (event) => (window.menus += Number(!event.defaultPrevented)));
    });
    const words = await middleOf(page.locator('.caption p'));
    for (let i = 0; i < 4; i++) await tap(words);
    await send('touchStart', words);
    await page.waitForTimeout(1200);
    for (let y = 100; y < 900; y += 100) await send('touchMove', { x: words.x, y });
    await send('touchEnd');
    await page.mouse.click(words.x, words.y, { button: 'right' });
    const state = () =>
      page.evaluate(() => ({
        menus: window.menus,
        selected: String(getSelection()),
        scale: visualViewport.scale,
        top: scrollY,
        overscroll: getComputedStyle(document.documentElement).overscrollBehaviorY,
      }));
    expect(await state()).toEqual({ menus: 0, selected: '', scale: 1, top: 0, overscroll: 'none' });

    const spread = (by) => [-1, 1].map((side, id) => ({ x: 410 + side * by, y: 400, id }));
    await send('touchStart', ...spread(40));
    for (let by = 50; by < 200; by += 10) await send('touchMove', ...spread(by));
    await send('touchEnd');
    expect((await state()).scale).toBeGreaterThan(1.3);
    expect(await savedActions(page)).toHaveLength(1);
  });
});

test('hammering on the dice does not run on into an extra roll', async ({ page }) => {
  await open(page, { record: recordOf([FLIP, roll(1), hop(), roll(1)]) });
  await button(page, 'Hop clockwise').click();
  // Hammered from inside the page, so that a slow test machine cannot leave a pause in it.
  const hammered = await page.evaluate(async () => {
    let hits = 0;
    for (let done = false; !done; done = hits === 12) {
      const target = document.querySelector('.dice-button');
      (target ?? document.querySelector('.panel')).dispatchEvent(
        new PointerEvent('pointerdown', { bubbles: true, pointerType: 'mouse' }),
      );
      target?.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
      hits += Number(target !== null);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return hits;
  });
  expect(hammered).toBe(12);
  expect(await savedActions(page)).toHaveLength(5);
  await button(page, 'One die').dblclick();
  await expect(button(page, 'Hop clockwise')).toBeEnabled();
  expect(await savedActions(page)).toHaveLength(6);
});

test('pieces end on their cards when the device is turned in mid-hop', async ({ device }) => {
  const page = await device({ reducedMotion: 'no-preference' });
  await open(page, { record: recordOf([FLIP, roll(3, 3)]) });
  await button(page, 'Hop clockwise to bird').click();
  await expect(page.locator('.count')).toBeVisible();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(button(page, 'One die')).toBeEnabled();
  for (const [piece, card] of [
    [pawn(page, 'red'), /^bird, yellow/],
    [page.locator('.tip'), /^bee, yellow/],
  ] as const) {
    const at = await middleOf(piece);
    const { x, y, width, height } = await page.getByRole('img', { name: card }).boundingBox();
    expect([at.x > x, at.x < x + width, at.y > y, at.y < y + height]).toEqual([
      true,
      true,
      true,
      true,
    ]);
  }
});
