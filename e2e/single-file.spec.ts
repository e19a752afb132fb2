// The game as one file, opened from the disk. webkit.full.spec.ts has the same for WebKit.
import { mkdirSync, readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';
import { nearTheEnd, saved, savedActions } from './support/game.ts';
import { playOut } from './support/player.ts';
import { button, fromMenu, see, tap } from './support/screen.ts';
import { singleFileIn } from './support/single-file.ts';

let url;
test.beforeEach(() => {
  mkdirSync(test.info().outputDir, { recursive: true });
  url = singleFileIn(test.info().outputDir);
});
// The fixture counts every address but the test server's as a fault.
test.afterEach(({ faults }) => {
  const isOwn = (fault) => fault.startsWith(url) || fault.startsWith('data:');
  expect(faults.splice(0).filter((fault) => !isOwn(fault))).toEqual([]);
});

test('it saves, has the perfect rabbit and the review, and uses no network @everywhere', async ({
  page,
}) => {
  await page.goto(`${url}?pace=quick`);
  await see(button(page, 'Play'));
  await expect(button(page, 'Play online')).toHaveCount(0);
  await tap(page, 'Play');
  await playOut([page], async () => (await savedActions(page)).length > 2);
  const { cards } = await saved(page);
  await page.reload();
  await see(page.locator('.pawn'));
  expect((await saved(page)).cards).toEqual(cards);

  const record = nearTheEnd([{ rabbit: 'red' }, { rabbit: 'blue', bot: 'perfect' }]);
  await fromMenu(page, 'Home');
  await page.evaluate(
    (text) => localStorage.setItem('rabbit-race.game', text),
    JSON.stringify(record),
  );
  await page.reload();
  await playOut([page]);
  await expect(page.getByRole('status')).toBeEmpty();
  await fromMenu(page, 'Luck or skill');
  await expect(page.getByText('These chances are exact')).toBeVisible();
});

test('it holds its PDF and licences, and opens saved games @chromium', async ({ page }) => {
  const downloaded = async (name) => {
    const download = page.waitForEvent('download');
    await tap(page, page.getByRole('link', { name }));
    return readFileSync(await (await download).path(), 'utf8');
  };
  await page.goto(url);
  await fromMenu(page, 'Print');
  expect(await downloaded('Download the PDF')).toMatch(/^%PDF-/);
  await page.reload();
  await fromMenu(page, 'More');
  expect(await downloaded('Licences')).toContain('SIL Open Font License');
  const buffer = Buffer.from(`\ufeff${JSON.stringify(nearTheEnd())}`, 'utf16le');
  await page.locator('input[type=file]').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  await see(page.locator('.pawn'));
});
