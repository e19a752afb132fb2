import { replay } from '../src/record/index.ts';
import { GAMES } from '../src/rules/index.ts';
import { madeUpClass } from '../src/web/gallery/class.ts';
import { caseRecord } from '../test/support/cases.ts';
import { expect, test } from './support/fixtures.ts';
import { beforeLastHop, CHILDREN, finishedGame, FOUR } from './support/game.ts';
import { household, open, QUICK, saved, savedChildren } from './support/game.ts';
import { exhibit, openGallery } from './support/gallery.ts';
import { button, caption, fromMenu, scores, see, tap } from './support/screen.ts';

test('a game lasts until its result has been seen', async ({ page }) => {
  await open(page, { record: beforeLastHop(finishedGame(CHILDREN, 3)) });
  await tap(page, /the carrot is there/);
  await see(button(page, 'Turn over '));
  await fromMenu(page, 'Home');
  await tap(page, 'Play', 'Keep that game');
  await see(button(page, 'Turn over '));
  await page.evaluate(() => history.replaceState(null, ''));
  await page.reload();
  await tap(page, 'Turn over ', page.locator('.results'), 'Home');
  await see(button(page, 'Play'));
  await expect(button(page, 'Continue')).toHaveCount(0);
});

test('a tie is shared', async ({ page }) => {
  await open(page, { record: caseRecord('two of four share the win') });
  await see(caption(page), 'Poppy and Snowy win together');
  await expect(page.locator('.crown')).toHaveCount(2);
});

test('at the picnic the others share with a rabbit that has none', async ({ page }) => {
  await open(page, { record: finishedGame(FOUR, 1, GAMES.short) });
  const guest = page.locator('.results li:has(.shared)');
  await see(guest, 'Red');
  expect(await scores(page)).toEqual([0, 2, 2, 1]);
  await expect(guest.locator('[data-pose]')).toHaveAttribute('data-pose', 'munch');
});

/** A game that red wins clearly against the easy computer, with red's own hop last. */
function clearWin() {
  for (let seed = 0; ; seed++) {
    const game = finishedGame([{ rabbit: 'red' }, { rabbit: 'blue', bot: 'easy' }], seed);
    const { carrots, positions } = replay(game).table;
    const { turn } = replay(beforeLastHop(game)).table;
    if (carrots[0] >= 10 && positions[0] !== positions[1] && turn === 0) return game;
  }
}

test('after a second clear win the fox offers to play, and a game that is only opened brings nothing', async ({
  page,
}) => {
  const record = clearWin();
  const child = { ...madeUpClass()[1], games: [{ id: 'before', at: 1, beat: 'easy' }] };
  await open(page, { record, stored: household([child], { red: child.id }), url: QUICK });
  await see(button(page, 'Play again'));
  expect((await savedChildren(page))[0].games).toHaveLength(1);
  await open(page, { record: beforeLastHop(record), url: QUICK });
  await tap(page, `Hop ${record.actions.at(-1).direction}`, 'Take on the fox');
  await expect.poll(async () => (await saved(page)).players[1].bot).toBe('nearest');
});

test('on a small phone each rabbit touches its own plate, and no other', async ({ device }) => {
  const page = await device({ viewport: { width: 360, height: 640 } });
  await openGallery(page);
  await exhibit(page, 'end');
  const box = (selector, i) => page.locator(`.results ${selector}`).nth(i).boundingBox();
  const below = (upper, lower) => lower.y - upper.y - upper.height;
  const [red, redPlate, blue, bluePlate] = await Promise.all(
    [0, 1].flatMap((i) => [box('.guest', i), box('.row', i)]),
  );
  expect(below(red, redPlate)).toBeLessThan(0);
  expect(below(blue, bluePlate)).toBeLessThan(0);
  expect(below(redPlate, blue)).toBeGreaterThan(8);
});

test('a game won together has bunting and stars, and one that is lost has an evening sky', async ({
  page,
}) => {
  await openGallery(page);
  const sky = () =>
    page.locator('.garden').evaluate((garden) => getComputedStyle(garden).backgroundImage);
  await exhibit(page, 'together-won');
  await expect(page.locator('.bunting, .stars')).toHaveCount(2);
  const day = await sky();
  await exhibit(page, 'together-lost');
  await expect(page.locator('.bunting, .stars')).toHaveCount(0);
  expect(await sky()).not.toBe(day);
});

/** Makes the game the day's last, and plays its last hop. */
async function playUntilNight(page) {
  await open(page, { record: beforeLastHop(finishedGame(CHILDREN, 3)), url: QUICK });
  await fromMenu(page, 'Good night after this game');
  await tap(page, /the carrot is there/, 'Good night');
  await see(page.locator('main.night'), 'Good night');
}

test('after the last game nothing invites another, until a grown-up wakes the rabbits', async ({
  page,
}) => {
  await playUntilNight(page);
  await page.reload();
  await see(page.locator('main.night'));
  await expect(page.getByRole('button')).toHaveText(['', 'For grown-ups']);
  await fromMenu(page, 'Wake the rabbits');
  await see(button(page, 'Play'));
});

test('the rabbits wake by themselves on the next day', async ({ page }) => {
  await playUntilNight(page);
  await page.clock.fastForward('24:00:00');
  await see(button(page, 'Play'));
});
