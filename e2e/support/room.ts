import { expect, type Page } from '@playwright/test';
import { nearest } from '../../src/bots/index.ts';
import { botMove } from '../../src/match/index.ts';
import { secureRandom } from '../../src/random/index.ts';
import { pileOf } from '../../src/rules/index.ts';
import { RoomLink } from '../../src/web/session/online/index.ts';
import { button } from './game.ts';

export async function openRoom(host: Page, url = './?pace=quick') {
  await host.goto(url);
  await button(host, 'Play online').click();
  await expect(host).toHaveURL(/room=/);
  return host.url();
}

export async function startGame(host: Page, guest: Page, url?: string) {
  const link = await openRoom(host, url);
  await guest.goto(link);
  await button(guest, 'Join').click();
  await button(host, 'Start').click();
  await expect(guest.locator('.board')).toBeVisible();
  return link;
}

/** Plays for these devices through the protocol, which is quick, until few carrots are left. */
export async function skipAhead(...pages: Page[]) {
  const pageUrl = pages[0].url();
  const links = [];
  for (const page of pages) {
    const token = await page.evaluate(() => localStorage.getItem('rabbit-race.token'));
    // Otherwise it would draw every move.
    await page.goto('about:blank');
    const options = {
      pageUrl,
      rooms: { token, remember() {}, forget() {} },
      onWake: () => () => {},
    };
    links.push(new RoomLink(new URL(pageUrl).searchParams.get('room'), options));
  }
  while (!links.some(({ snapshot }) => snapshot && pileOf(snapshot.view) <= 3)) {
    const link = links.find(({ snapshot }) => snapshot?.seats[snapshot.view.turn]?.mine);
    if (link) await link.move(botMove(nearest, link.snapshot.view, secureRandom));
    else await pages[0].waitForTimeout(5);
  }
  for (const link of links) link.close();
  for (const page of pages) await page.goto(pageUrl);
}
