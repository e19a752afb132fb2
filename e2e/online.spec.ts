import type { Page } from '@playwright/test';
import { startServer } from '../test/support/server.ts';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  caption,
  fromMenu,
  move,
  nextChoice,
  playMoves,
  playOut,
  scores,
} from './support/game.ts';
import { openRoom, skipAhead, startGame } from './support/room.ts';

const board = (page: Page) =>
  page.locator('.board [role=img]').evaluateAll((cards) => cards.map((card) => card.ariaLabel));

async function expectSameEnd(...pages: Page[]) {
  const [first, ...others] = await Promise.all(pages.map(scores));
  expect(first.reduce((a, b) => a + b)).toBe(15);
  for (const other of others) expect(other).toEqual(first);
}

test('a whole game with two siblings on one tablet, a guest and a computer; then again', async ({
  page: host,
  device,
}) => {
  const [guest, late] = [await device(), await device()];
  const link = await openRoom(host);
  await expect(host.getByText('works only on this computer')).toBeVisible();
  await expect(button(host, 'Start')).toBeDisabled();
  await guest.goto(link);
  await button(guest, 'Purple: free').click();
  const name = '<b>Mémé</b> 👵 جدة';
  await guest.getByLabel('Name').fill(name);
  await button(guest, 'Join').click();
  await expect(host.locator('.seat bdi').last()).toHaveText(name);
  await button(host, 'Add a child here').click();
  await expect(button(host, 'Blue: on this device')).toBeVisible();
  await button(host, 'Add a computer').click();
  await button(host, 'Start').click();
  await expect(host.locator('.basket-3 .name')).toHaveText(name);
  await playMoves([host, guest], 6);

  await late.goto(`${link}&lang=fr`);
  await expect(late.getByText('Vous regardez')).toBeVisible();
  await expect(late.locator('[data-step]')).toHaveCount(0);
  await button(guest, 'Bravo').click();
  await expect(late.locator('.basket-3 .cheer')).toBeVisible();
  await button(host, 'Menu').click();
  await expect(button(host, 'Download this game')).toHaveCount(0);
  await button(host, 'Carry on').click();

  await playOut([host, guest]);
  await expect(late.locator('.results')).toBeVisible();
  await expectSameEnd(host, guest, late);
  await fromMenu(guest, 'Luck or skill');
  await expect(guest.locator('.verdict')).toBeVisible();
  await button(guest, 'Close').click();
  for (const page of [guest, host]) await button(page, 'Play again').click();
  for (const page of [host, guest]) await expect(page.locator('.basket')).toHaveCount(4);
});

test('a code leads to the room, and the home screen lists it @everywhere', async ({
  page: host,
  device,
}) => {
  const guest = await device();
  const link = await openRoom(host);
  const code = await host.locator('.room-code b').textContent();
  await guest.goto('./?pace=quick');
  await fromMenu(guest, 'Enter a code');
  await guest.getByLabel('Room code').fill('123');
  await button(guest, 'Open the room').click();
  await expect(guest.getByRole('alert')).toHaveText('A room code has 10 digits.');
  await guest
    .getByLabel('Room code')
    .fill(code.replace(/\d$/, (digit) => String((Number(digit) + 1) % 10)));
  await button(guest, 'Open the room').click();
  await expect(guest.getByRole('alert')).toContainText('check the digits');
  await guest.getByLabel('Room code').fill(code);
  await button(guest, 'Open the room').click();
  await button(guest, 'Join').click();
  await expect(button(guest, 'Blue: on this device')).toBeVisible();
  await button(guest, 'Home').click();
  await button(guest, 'Play with Red').click();
  await expect(guest).toHaveURL(link);
  await expect(button(guest, 'Blue: on this device')).toBeVisible();
});

test('open pages go on by themselves after the server is killed', async ({
  page: host,
  device,
}) => {
  const server = await startServer();
  try {
    const guest = await device();
    await startGame(host, guest, `${server.url}?pace=quick`);
    await skipAhead(host, guest);
    await expect.poll(async () => (await nextChoice(host)) ?? nextChoice(guest)).toBeTruthy();
    await server.kill();
    await expect(host.getByText('Reconnecting')).toBeVisible();
    // This move is made while nobody listens, and must count once the server is back.
    expect([await move(host), await move(guest)].filter(Boolean)).toHaveLength(1);
    await server.start();
    await playOut([host, guest]);
    await expectSameEnd(host, guest);
  } finally {
    await server.stop();
  }
});

test('with WebSockets blocked, a game is played by long polling on the one port', async ({
  page: host,
  device,
  server,
}) => {
  const guest = await device();
  await guest.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(String(url).replace('socket.io', 'blocked'));
      }
    };
  });
  const polls: string[] = [];
  guest.on(
    'request',
    (request) =>
      request.url().includes('transport=polling') && polls.push(new URL(request.url()).port),
  );
  await startGame(host, guest);
  await skipAhead(host, guest);
  await playOut([host, guest]);
  await expectSameEnd(host, guest);
  expect(new Set(polls)).toEqual(new Set([String(server.port)]));
});

test('a rabbit whose player has gone is handed to the computer, and taken back', async ({
  page: host,
  device,
}) => {
  const guest = await device();
  const link = await startGame(host, guest);
  await guest.goto('about:blank');
  await expect(host.getByRole('img', { name: 'Blue: 0 carrots, not connected' })).toBeVisible();
  await playOut([host], () => button(host, 'Let the computer play').isVisible());
  await expect(caption(host)).toContainText('Blue');
  await expect(caption(host)).toBeInViewport();
  await button(host, 'Let the computer play').click();
  await expect(button(host, 'One die')).toBeVisible();

  await guest.goto(link);
  await button(guest, 'I’m back').click();
  await playOut([host], () => button(guest, 'One die').isVisible());
  await expect(button(guest, 'One die')).toBeEnabled();
});

test('a phone that slept comes back as the same rabbit, while its old connection looks alive', async ({
  page: host,
  device,
}) => {
  const phone = await device();
  await phone.addInitScript(() => {
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
      constructor(...args) {
        super(...args);
        window.sockets.push(this);
      }
    };
  });
  await startGame(host, phone);
  // Neither end hears of it: the old connection stays open, but carries nothing.
  await phone.evaluate(() => {
    for (const socket of window.sockets)
      Object.assign(socket, { onmessage: null, send() {}, close() {} });
  });
  await playOut([host], async () => /Blue/.test(await caption(host).textContent()));
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(button(phone, 'One die')).toBeEnabled();
  expect(await board(phone)).toEqual(await board(host));
});

test('one device’s twin search does not hold up the other, and each has its own level', async ({
  page: host,
  device,
}) => {
  const guest = await device();
  const link = await openRoom(host, './');
  await guest.goto(`${link}&pace=quick`);
  await button(guest, 'Join').click();
  await button(host, 'Start').click();
  await fromMenu(host, 'Settings');
  await host.getByLabel('I count myself').check();
  await button(host, 'Close').click();
  await button(host, 'Turn over ').first().click();
  await expect(guest.locator('.tip')).toHaveAttribute('data-card');
  await expect(host.locator('.sought')).toBeVisible();
  await button(host, 'One die').click();
  await expect(button(host, 'Hop clockwise')).toBeVisible();
  await expect(host.locator('.ghost')).toHaveCount(0);
  await expect(guest.locator('[data-dice]')).toBeVisible();
});
