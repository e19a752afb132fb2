import { GAMES } from '../src/rules/index.ts';
import { withRules } from '../src/record/index.ts';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  caption,
  CHILDREN,
  finishedGame,
  FLIP,
  FOUR,
  fromMenu,
  hop,
  open,
  play,
  playOut,
  recordOf,
  roll,
  saved,
  scores,
  settingsWith,
} from './support/game.ts';

test('a game is chosen by its picture and remembered; the address chooses for one visit', async ({
  page,
}) => {
  await page.goto('./?pace=quick');
  await expect(page.getByLabel('Whole game')).toBeChecked();
  await page.getByLabel('Together').check();
  await page.goto('./?pace=quick&game=short');
  await play(page).click();
  await expect(page.getByRole('img', { name: '5 carrots in the pile' })).toBeVisible();
  await playOut([page]);
  expect((await scores(page)).reduce((a, b) => a + b)).toBe(5);
  await button(page, 'Home').click();
  await page.goto('./');
  await expect(page.getByLabel('Together')).toBeChecked();
  await play(page).click();
  expect((await saved(page)).rules).toEqual(GAMES.together);
});

test('Last carrot ends the game at the next one, can be undone, and leaves the next game whole', async ({
  page,
}) => {
  await open(page, { record: recordOf([FLIP, roll(3)]), settings: settingsWith({ fast: true }) });
  const pile = (name) =>
    expect(page.getByRole('img', { name: `${name} in the pile` })).toBeVisible();
  await fromMenu(page, 'Last carrot');
  await pile('1 carrot');
  await page.reload();
  await fromMenu(page, 'Play on to the end');
  await pile('15 carrots');
  expect((await saved(page)).format).toBe('rabbit-race/1');
  await fromMenu(page, 'Last carrot');
  await button(page, 'Hop clockwise').click();
  await button(page, 'Turn over bee').click();
  await expect(caption(page)).toHaveText('Red wins! Well hopped, everyone! And everybody shares!');
  await button(page, 'Play again').click();
  await pile('15 carrots');
});

test('at the picnic the others share with a rabbit that has none', async ({ page }) => {
  await open(page, { record: finishedGame(FOUR, 1, GAMES.short) });
  expect(await scores(page)).toEqual([0, 2, 2, 1]);
  await expect(page.locator('.results li:has(.shared)')).toContainText('Red');
  await expect(page.locator('.results li:has(.shared) [data-pose]')).toHaveAttribute(
    'data-pose',
    'munch',
  );
});

test('together: a landing shows and says that it would move him, and when he arrives nobody is blamed @everywhere', async ({
  page,
}) => {
  const record = withRules(recordOf([FLIP, roll(1), hop(), roll(2), hop(), roll(1)], CHILDREN), {
    carrots: 10,
    stones: 1,
  });
  await open(page, { record, settings: settingsWith({ learned: ['hop'] }) });
  await expect(caption(page)).toContainText('Land alone on an orange card');
  await expect(page.locator('.warning-sign')).toHaveCount(1);
  await expect(page.getByRole('img', { name: 'Our basket: 0 carrots, 10 to go' })).toBeVisible();
  await expect(button(page, 'Hop clockwise')).not.toHaveAccessibleName(/gardener/);
  await expect(button(page, 'Hop anticlockwise')).toHaveAccessibleName(
    /the gardener would take a step$/,
  );
  await button(page, 'Hop anticlockwise').click();
  await expect(page.getByRole('log')).toContainText('The gardener has walked 1 of 1 stones.');
  await page.reload();
  await expect(caption(page)).toHaveText('What a chase! Bye-bye, gardener!');
  await fromMenu(page, 'Luck or skill');
  await expect(page.getByText('These chances are estimates')).toBeVisible();
});

test('online, the host picks the game and calls the last carrot, and the guest sees both', async ({
  page: host,
  device,
}) => {
  const guest = await device();
  await host.goto('./?pace=quick');
  await button(host, 'Play online').click();
  await host.locator('.lobby').getByLabel('Together').click();
  await guest.goto(host.url());
  await button(guest, 'Join').click();
  await expect(guest.getByLabel('Together')).toBeChecked();
  await expect(guest.getByLabel('Short game')).toBeDisabled();
  await button(host, 'Start').click();
  await expect(guest.locator('.path > span')).toHaveText(
    [...Array(10).keys()].map((i) => String(i + 1)),
  );
  await button(guest, 'Menu').click();
  await expect(button(guest, 'Settings')).toBeVisible();
  await expect(button(guest, 'Last carrot')).toHaveCount(0);
  await button(guest, 'Carry on').click();
  await fromMenu(host, 'Last carrot');
  await expect(guest.getByRole('img', { name: 'Our basket: 0 carrots, 1 to go' })).toBeVisible();
  await playOut([host, guest]);
  await expect(caption(guest)).toHaveText(await caption(host).textContent());
});
