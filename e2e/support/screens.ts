import type { Page } from '@playwright/test';
import { loadText } from '../../src/node/languages.ts';
import { caseRecord } from '../../test/support/cases.ts';
import { FLIP, hop, open, recordOf, roll, settingsWith } from './game.ts';

export const SIZES = [
  [360, 640],
  [844, 390],
  [820, 1180],
  [1920, 1080],
] as const;

const FOUR = [
  { rabbit: 'red' },
  { rabbit: 'blue' },
  { rabbit: 'white', name: 'Maximiliane' },
  { rabbit: 'purple', bot: 'perfect' },
];

/** Goes through every screen in one language, and calls `look` at each. */
export async function visitScreens(
  page: Page,
  guest: Page,
  lang: string,
  look: (name: string, page: Page) => Promise<void>,
) {
  const text = await loadText(lang);
  const url = `./?lang=${lang}`;
  const named = (name: string, on = page) => on.getByRole('button', { name, exact: true }).last();
  const tap = (name: string, on = page) => named(name, on).click();
  const see = async (name: string, selector: string, on = page) => {
    await on.locator(selector).first().waitFor();
    await look(name, on);
  };
  const step = '[data-step]:not([aria-disabled])';
  // The first game's lines are the longest.
  const inGame = (actions, seats = {}) =>
    open(page, {
      url,
      record: recordOf(actions, FOUR),
      settings: settingsWith({ learned: [] }, seats),
    });

  await open(page, { url });
  await see('home', '.home');
  for (const [name, opener, selector] of [
    ['seat', text.home.seat(text.colour('red'), text.seat.roles.child), '.field'],
    ['rules', text.home.rules, '.rules'],
    ['print', text.print.open, 'a.primary'],
    ['code', text.online.enterCode, 'form'],
  ]) {
    await tap(opener);
    await see(name, selector);
    await tap(text.close);
  }
  await tap(text.menu.open);
  await see('menu', '.entries:enabled');
  await tap(text.menu.settings);
  await see('settings', '.switch');

  await inGame([]);
  await see('flip', step);
  await inGame([FLIP]);
  await tap(text.game.hint);
  await see('hint', '.hint');
  await inGame([FLIP, roll(1), hop(), roll(1), hop()]);
  await see('extra-roll', step);
  await inGame([FLIP, roll(3, 3)], { red: { level: 'myself' } });
  await see('count', step);
  await inGame([FLIP, roll(1, 2)]);
  await see('hop', step);
  await page.locator(step).first().click();
  await see('turn', `${step} .turn-sign`);
  await tap(text.game.turnOver('bee'));
  await see('twin', '.sought');
  await tap(text.menu.open);
  await tap(text.menu.home);
  await tap(text.home.play);
  await see('replace', 'dialog .button:not(.primary):enabled');

  await open(page, { url, record: caseRecord('two of four share the win') });
  await see('end', step);
  await tap(text.review.title);
  await see('review', '.chart');
  await tap(text.close);
  await tap(text.menu.home);

  await tap(text.online.play);
  await see('lobby', '.qr');
  await guest.goto(page.url());
  await see('join', '.qr', guest);
  await tap(text.online.join, guest);
  await tap(text.online.start);
  await see('room', step);
  await tap(text.menu.open);
  await see('room-menu', '.entries:enabled');
  await tap(text.menu.back);
  await page.goto(url);
  await see('home-rooms', '.known-room');
  await see('away', '.room-prompt button', guest);
}
