import { readFileSync } from 'node:fs';
import { DETAILS, HOUSE_RULES, RULES } from '../src/art/rule-pictures.ts';
import { loadText } from '../src/node/languages.ts';
import { GAMES } from '../src/rules/index.ts';
import { ruleLine } from '../src/text/rules.ts';
import { cli } from '../test/support/cli.ts';
import { expect, test } from './support/fixtures.ts';
import { button, FLIP, fromMenu, open, recordOf, roll, savedActions } from './support/game.ts';

test('the rules page has every rule', async ({ page }) => {
  await open(page);
  await fromMenu(page, 'Rules');
  const text = loadText('en');
  for (const rule of [...RULES, ...DETAILS, ...HOUSE_RULES])
    await expect(page.getByRole('dialog')).toContainText(text.shown(ruleLine(rule, GAMES)));
});

test('a PDF is named by its language, paper, layout and ink @chromium', async ({ page }) => {
  await open(page);
  await fromMenu(page, 'Print');
  const downloaded = async () => {
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download the PDF' }).click();
    return download;
  };
  expect((await downloaded()).suggestedFilename()).toBe('rabbit-race-en-a4.pdf');
  for (const choice of ['Letter', 'One side', 'Little ink']) await page.getByLabel(choice).check();
  const light = await downloaded();
  expect(light.suggestedFilename()).toBe('rabbit-race-en-letter-fold-little-ink.pdf');
  const args = ['print', '--paper', 'letter', '--fold', '--little-ink', '-o', '-'];
  expect(readFileSync(await light.path()).equals(cli(args, { encoding: 'buffer' }).stdout)).toBe(
    true,
  );
});

test('a file that is no game is refused in the user’s language, and a game asks before it opens', async ({
  page,
}) => {
  const record = recordOf([FLIP]);
  const german = loadText('de');
  await open(page, { record, url: './?lang=de&pace=quick' });
  await button(page, german.get('home-menu')).click();
  await button(page, german.get('home-go')).click();
  await page.locator('main.home').waitFor();
  await button(page, german.get('home-menu')).click();
  const choose = (content) =>
    page.getByLabel(german.get('menu-upload')).setInputFiles({
      name: 'game.json',
      mimeType: 'application/json',
      buffer: Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content)),
    });
  for (const [content, words] of [
    [readFileSync('e2e/pictures/home.png'), 'Das ist kein gespeichertes Spiel.'],
    [{ ...record, actions: undefined }, 'Die Liste der Züge fehlt oder ist beschädigt.'],
    [readFileSync('dist/web/print/rabbit-race-de-a4.pdf'), 'Das ist kein gespeichertes Spiel.'],
    [{ ...record, actions: [FLIP, FLIP] }, 'Schritt 2 des Spiels verstößt gegen die Regeln.'],
    [{ ...record, players: [{ rabbit: 'red' }, {}] }, 'Bei Hase Nummer 2 stimmt etwas nicht.'],
  ]) {
    await choose(content);
    await expect(page.getByRole('alert')).toHaveText(
      `Diese Datei lässt sich nicht öffnen. ${words}`,
    );
  }
  await choose(recordOf([FLIP, roll(1)]));
  await button(page, 'Ja, gespeichertes Spiel öffnen').click();
  await expect.poll(() => savedActions(page)).toHaveLength(2);
});
