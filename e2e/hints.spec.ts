// Hints, and the solver's table that they and the perfect rabbit need.
import { readFileSync } from 'node:fs';
import { hint } from '../src/bots/index.ts';
import { replay, steps } from '../src/record/index.ts';
import { view } from '../src/rules/index.ts';
import { createAnalyser, readTable } from '../src/solver/index.ts';
import { holdBack } from './support/files.ts';
import { expect, test } from './support/fixtures.ts';
import { CHILDREN, finishedGame, FLIP, nearTheEnd, recordOf, roll } from './support/game.ts';
import { open, QUICK, savedView } from './support/game.ts';
import { playOut } from './support/player.ts';
import { button, caption, fromMenu, ready, see, tap } from './support/screen.ts';

const TABLE = readFileSync('data/chances.bin');

test('a hint points at a choice and pictures its reason', async ({ page }) => {
  await open(page, { record: recordOf([FLIP]) });
  await tap(page, 'Hint');
  await expect(caption(page)).toHaveText('One die can reach the carrot!');
  await expect(page.locator('[data-pointed]')).toHaveAccessibleName(/^One die/);
  await expect(page.locator('.hint-roll circle')).toHaveCount(3);

  await open(page, { record: recordOf([FLIP, roll(3)]) });
  await tap(page, 'Hint');
  await expect(caption(page)).toHaveText('This way lands right on the carrot!');
  await expect(page.locator('[data-pointed]')).toHaveAccessibleName(/^Hop clockwise to bee/);
});

/** A roll at which the solver's table advises otherwise than the plain rule. */
function hintedByTable() {
  const analyser = createAnalyser(readTable(TABLE));
  const differs = ({ state: { table } }) =>
    table.phase === 'roll' && hint(table, analyser).choice !== hint(table, null).choice;
  for (let seed = 0; ; seed++) {
    const record = finishedGame(CHILDREN, seed);
    const at = steps(record).findIndex(differs);
    if (at !== -1) return { ...record, actions: record.actions.slice(0, at + 1) };
  }
}

test('a hint just after a reload waits for the table, and so is the one that comes later', async ({
  page,
}) => {
  const record = hintedByTable();
  const plainRule = hint(view(replay(record)), null).choice;
  const release = await holdBack(page, /chances/);
  const expectAdvice = async () => {
    await tap(page, 'Hint');
    release();
    await page.locator('.hint').waitFor();
    await expect(page.locator('[data-pointed]')).toHaveAccessibleName(
      plainRule === 'one-die' ? /^Two dice/ : /^One die/,
    );
  };
  await open(page, { record });
  await expectAdvice();
  await page.reload();
  await expectAdvice();
});

test('the table and the code for rooms are not fetched before they are needed @chromium', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url().replace(/-[\w-]{8}\.\w+$/, '')));
  await page.goto('./');
  await tap(page, 'Play');
  await ready(page, button(page, 'Turn over ').first());
  expect(fetched.join()).not.toMatch(/chances|worker|Room|link|pdf/);
  await tap(page, button(page, 'Turn over ').first());
  await expect.poll(() => fetched.join()).toMatch(/chances/);
});

for (const [fault, response] of Object.entries({
  missing: { status: 404 },
  damaged: { body: Buffer.from(TABLE).fill(7, 400_000, 400_004) },
})) {
  test(`with a ${fault} table the perfect rabbit plays on, and the page says so @chromium`, async ({
    page,
    context,
  }) => {
    await context.route(/chances/, (route) => route.fulfill(response));
    const players = ['red', 'blue'].map((rabbit) => ({ rabbit, bot: 'perfect' }));
    await open(page, { record: nearTheEnd(players), url: QUICK });
    await see(page.getByRole('status'), 'next best');
    await playOut([page]);
    expect((await savedView(page)).phase).toBe('over');
    await fromMenu(page, 'Luck or skill');
    await expect(page.getByText('These chances are estimates')).toBeVisible();
  });
}
