import { expect, test } from './support/fixtures.ts';
import { beforeLastHop, CHILDREN, finishedGame, open, savedChildren } from './support/game.ts';
import { button, dialog, doubleTap, middleOf, ready, see, tap } from './support/screen.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

test('each child picks one gift and moves it; a wrong tap, Back and a reload neither lose nor double it @chromium', async ({
  page,
}) => {
  const gifts = async () =>
    (await savedChildren(page)).map(({ games }) => games.map(({ gift }) => gift));
  await open(page, { record: beforeLastHop(finishedGame(CHILDREN, 3)) });
  await tap(page, /the carrot is there/, 'Turn over');
  await see(page.locator('.results'));
  await page.reload();
  await tap(page, page.locator('.results'));
  await doubleTap(page, 'A gift');
  await expect(button(page, 'Pick: ')).toHaveCount(3);
  const three = await button(page, 'Pick: ').evaluateAll((all) => all.map((it) => it.ariaLabel));
  await page.goBack();
  await page.reload();
  await tap(page, 'A gift');
  expect(await gifts()).toEqual([[null], [null]]);
  await tap(page, three[0], three[1]);
  const gift = page.locator('.gift');
  await expect(gift).toHaveAccessibleName(three[1].replace('Pick: ', ''));
  await ready(page, gift);
  await page.locator('.meadow').tap({ position: { x: 60, y: 300 } });
  await expect.poll(async () => Math.round((await middleOf(gift)).x)).toBeLessThan(72);
  await doubleTap(page, 'Done');
  await see(dialog(page), 'Blue, pick a gift');
  await tap(page, button(page, 'Pick: ').last());
  await doubleTap(page, 'Done');
  await expect(page.locator('.big-button')).toHaveText('Play again');

  await page.reload();
  await tap(page, 'Home', 'My garden');
  await ready(page, gift);
  await gift.hover();
  await page.mouse.down();
  await page.mouse.move(300, 400, { steps: 3 });
  await page.mouse.up();
  await gift.press('ArrowUp');
  expect(await gifts()).toMatchObject([
    [{ x: expect.closeTo(86, -1) }],
    [{ kind: expect.any(String) }],
  ]);
});
