import { readFileSync } from 'node:fs';
import { readRecord, writeRecord } from '../src/record/index.ts';
import { caseRecord } from '../test/support/cases.ts';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  caption,
  click,
  FLIP,
  fromMenu,
  hop,
  nearTheEnd,
  open,
  play,
  playOut,
  recordOf,
  roll,
  saved,
  savedActions,
  savedView,
  scores,
  settingsWith,
} from './support/game.ts';

test('a fresh browser plays a whole game: a child as red against the computer @everywhere', async ({
  page,
}) => {
  await page.goto('./?pace=quick');
  await play(page).click();
  await expect(button(page, 'Turn over ')).toHaveCount(16);
  expect(await saved(page)).toMatchObject({
    first: 0,
    players: [{ rabbit: 'red' }, { rabbit: 'blue', bot: 'easy' }],
  });
  // With the mouse at first, and then faster.
  await playOut([page], async () => (await savedActions(page)).length > 12, click);
  await playOut([page]);
  const end = await savedView(page);
  expect(end.phase).toBe('over');
  expect(await scores(page)).toEqual(end.carrots);
  await expect(page.locator('.results .row svg')).toHaveCount(15);

  await button(page, 'Play again').click();
  await expect(button(page, 'Turn over ')).toHaveCount(16);
  expect(await savedActions(page)).toEqual([]);
});

for (const rabbits of [['White'], ['White', 'Purple']]) {
  test(`a game of ${rabbits.length + 2} is set up by pictures, remembered, and played to its end`, async ({
    page,
  }) => {
    await page.goto('./?pace=quick');
    for (const rabbit of rabbits) {
      await button(page, `${rabbit}: Asleep`).click();
      if (rabbit === 'White') {
        await button(page, 'White: Computer').click();
        await button(page, 'New child').click();
      }
      await button(page, `${rabbit}: Name and level`).click();
      if (rabbit === 'White') await page.getByLabel('Name (optional)').fill('Zoé');
      else await page.getByLabel('Perfect').check();
      await button(page, 'Done').click();
    }
    await button(page, 'Who goes first').click();
    await page.getByLabel('Zoé begins', { exact: true }).check();
    await page.reload();
    await play(page).click();
    const { first, players } = await saved(page);
    expect(first).toBe(2);
    expect(players.slice(2)).toEqual(
      [
        { rabbit: 'white', name: 'Zoé' },
        { rabbit: 'purple', bot: 'perfect' },
      ].slice(0, rabbits.length),
    );
    await open(page, { record: nearTheEnd(players), url: './?pace=quick' });
    await playOut([page]);
    expect(await scores(page)).toEqual((await savedView(page)).carrots);
  });
}

test('at the normal pace the child takes the carrot, turns the card and finds the twin @everywhere', async ({
  page,
}) => {
  await open(page, { record: recordOf([FLIP, roll(1, 2)]) });
  await expect(page.locator('.ghost')).toHaveCount(2);
  await expect(page.locator('.number')).toHaveText(['1', '2', '3', '1', '2', '3']);
  await button(page, 'Hop clockwise to bee').click();
  await expect(page.getByRole('img', { name: 'Red: 1 carrot' })).toBeVisible();
  await expect(page.getByRole('img', { name: '14 carrots in the pile' })).toBeVisible();
  await button(page, 'Turn over bee').click();
  await button(page, 'Yellow pear').click();
  await expect(page.locator('.tip')).not.toHaveAttribute('data-card');
  await button(page, 'Yellow bird').click();
  await expect(page.locator('.tip')).toHaveAttribute('data-card', '6');
  await expect(caption(page)).toContainText('Blue');
});

test('an extra roll and a lucky carrot each have their own picture', async ({ page }) => {
  await open(page, { record: recordOf([FLIP, roll(1), hop(), roll(1)]) });
  await button(page, 'Hop clockwise').click();
  await expect(page.locator('.banner .again-sign')).toBeVisible();
  await expect(caption(page)).not.toContainText(/stay/i);
  await button(page, 'Stay here').click();
  await expect(button(page, 'Stay here')).toHaveCount(0);

  await open(page, { record: recordOf([FLIP, roll(3, 3), hop(), roll(3)]) });
  await button(page, 'Hop clockwise').click();
  await button(page, 'Turn over bee').click();
  await button(page, 'Yellow bird').click();
  await expect(page.locator('.show-lucky')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Red: 1 carrot' })).toBeVisible();
});

test('a child who counts alone gets no trails, and may change direction until the last hop', async ({
  page,
}) => {
  await open(page, {
    record: recordOf([FLIP, roll(3)]),
    settings: settingsWith({}, { red: { level: 'myself' } }),
  });
  await expect(button(page, 'Hop anticlockwise to pear')).toBeVisible();
  await expect(page.locator('.ghost, .number')).toHaveCount(0);
  await button(page, 'frog').click();
  await expect(caption(page)).toContainText('next');
  await expect(page.locator('.paw')).toHaveCount(2);
  for (const card of [
    'anticlockwise to pear',
    'anticlockwise to strawberry',
    'clockwise to ladybird',
    'clockwise to butterfly',
  ]) {
    await button(page, `Hop ${card}`).click();
  }
  await expect(page.locator('.count')).toHaveText('2');
  expect(await savedActions(page)).toHaveLength(2);
  await button(page, 'Hop clockwise to bee').click();
  await expect.poll(() => savedActions(page)).toEqual([FLIP, roll(3), hop()]);
});

test('a hop can be taken back, and the dice stay', async ({ page }) => {
  await open(page, { record: recordOf([FLIP, roll(2)]) });
  await button(page, 'Hop anticlockwise').click();
  await button(page, 'Take back').click();
  expect(await savedActions(page)).toEqual([FLIP, roll(2)]);
  await button(page, 'Hop clockwise').click();
  await button(page, 'One die').click();
  await expect(button(page, 'Hop clockwise')).toBeVisible();
  await expect(button(page, 'Take back')).toHaveCount(0);
});

test('a tie is shared', async ({ page }) => {
  await open(page, { record: caseRecord('two of four share the win') });
  await expect(caption(page)).toContainText('Red and White win together');
  await expect(page.locator('.crown')).toHaveCount(2);
});

test('a record is downloaded @chromium', async ({ page }) => {
  const record = recordOf([FLIP, roll(2, 3)]);
  await open(page, { record });
  const download = page.waitForEvent('download');
  await fromMenu(page, 'Download this game');
  expect(readRecord(readFileSync(await (await download).path()))).toEqual(record);
});

test('a record is opened again, and a bad file is refused with its cause @everywhere', async ({
  page,
}) => {
  const record = recordOf(
    [FLIP, roll(2, 3)],
    [{ rabbit: 'red', name: '<img src=x> שלום 🐰' }, { rabbit: 'blue' }],
  );
  await page.goto('./');
  await button(page, 'Menu').click();
  const input = page.getByLabel('Open a saved game');
  const choose = (buffer: Buffer) =>
    input.setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await expect(input).toBeEnabled();
  await choose(Buffer.from(writeRecord({ ...record, actions: [FLIP, roll(4)] })));
  await expect(page.getByRole('alert')).toContainText('Step 2 of the game breaks the rules.');
  await choose(Buffer.alloc(2_000_000, ' '));
  await expect(page.getByRole('alert')).toContainText('larger than 1 MB');
  await choose(Buffer.from(`\ufeff${writeRecord(record)}`, 'utf16le'));
  await expect(button(page, 'Hop clockwise to hedgehog')).toBeVisible();
  await expect(page.locator('.basket-0 .name')).toHaveText('<img src=x> שלום 🐰');
});

test('the language comes from the browser, and a change is remembered', async ({ device }) => {
  const page = await device({ locale: 'nl-BE' });
  await page.goto('./');
  await expect(button(page, 'Spelen')).toBeVisible();
  await fromMenu(page, 'Instellingen');
  await page.getByLabel('Français').check();
  await expect(page.getByRole('heading', { name: 'Réglages' })).toBeVisible();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await page.goto('./?lang=de');
  await expect(button(page, 'Spielen')).toBeVisible();
});
