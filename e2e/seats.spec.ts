// Rooms as a family uses them: at the normal pace, with double taps, new browsers and lost storage.
import type { Page } from '@playwright/test';
import Libsql from 'libsql';
import { startServer } from '../test/support/server.ts';
import { expect, test } from './support/fixtures.ts';
import { button, caption, fromMenu, move, play, playOut, scores } from './support/game.ts';
import { openRoom, skipAhead, startGame } from './support/room.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const inDialog = (page: Page, name: string) =>
  page.getByRole('dialog').last().getByRole('button', { name }).last();
const closeAll = async (page: Page) => {
  while (await page.getByRole('dialog').count()) await inDialog(page, 'Close').click();
};

test('each device leaves its result in its own time, and finds the next game waiting', async ({
  page: host,
  device,
}) => {
  const [slow, late] = [await device(), await device()];
  const link = await startGame(host, slow, './?pace=quick&game=short');
  await late.goto(link);
  await button(late, 'Join').click();
  await expect(late.getByText('You play next game')).toBeVisible();
  await skipAhead(host, slow);
  // This one acts everything out at the normal pace, and so is far behind.
  await slow.goto(link.replace('pace=quick', 'pace=normal'));
  await playOut([host, slow], () => button(host, 'Play again').isVisible());
  const result = await scores(host);
  await button(host, 'Play again').click();
  await expect(host.locator('.basket')).toHaveCount(3);
  await playOut([slow]);
  expect(await scores(slow)).toEqual(result);

  await button(slow, 'Home').click();
  await button(slow, 'Play with Red and White A new game is waiting').click();
  await expect(button(slow, 'A gift')).toBeVisible();
  expect(await scores(slow)).toEqual(result);
  await button(slow, 'Play again').dblclick();
  await expect(button(slow, 'Turn over ')).toHaveCount(16);
  await slow.goBack();
  await expect(button(slow, 'Play with')).toContainText('Your turn');
  await button(late, 'Play again').click();
  await expect(caption(late)).toContainText('Blue');
});

test('a guest sees one big Join; typing at Start, they are seen and then play in the next game', async ({
  device,
}) => {
  const [host, guest] = [await device(PHONE), await device(PHONE)];
  const link = await openRoom(host, './');
  await guest.goto(`${link}).`);
  await expect(button(guest, 'Join')).toBeVisible();
  await expect(guest.getByRole('img', { name: 'QR code' })).toHaveCount(0);
  await expect(host.getByText('Somebody is about to join')).toBeVisible();
  await button(host, 'Add a computer').dblclick();
  await expect(button(host, /: Computer/)).toHaveCount(1);
  const before = await button(host, 'Start').boundingBox();
  for (const name of ['Add a computer', 'Add a computer', 'Purple', 'Free this']) {
    await button(host, name).click();
    if (name !== 'Purple') expect(await button(host, 'Start').boundingBox()).toEqual(before);
  }
  await guest.getByLabel('Name').fill('Om');
  await button(host, 'Start').click();
  await host.locator('.board').waitFor();
  await guest.keyboard.type('a\n');
  await expect(guest.getByText('You play next game')).toBeVisible();
  await fromMenu(host, 'Who is here');
  await expect(button(host, 'Oma: connected')).toBeVisible();
});

test('Grandma’s own link brings her rabbit to a new browser while the old page is open', async ({
  page: host,
  device,
}) => {
  const [old, fresh] = [await device(), await device()];
  await startGame(host, old);
  await fromMenu(host, 'Who is here');
  await button(host, 'Blue: connected').click();
  await button(host, 'Own link').click();
  const ownLink = () => host.getByRole('textbox', { name: 'Own link' }).inputValue();
  const first = await ownLink();
  await button(host, 'Replace this link').click();
  await button(host, 'Yes, make').click();
  await expect.poll(ownLink).not.toBe(first);
  const link = await ownLink();
  await closeAll(host);

  const asked = [];
  fresh.on('request', (request) => asked.push(request.url(), request.headers().referer));
  await fresh.goto(first);
  await button(fresh, 'Join as Blue').click();
  await expect(fresh.getByText('was replaced')).toBeVisible();
  await fresh.goto(`${link}.`);
  await button(fresh, 'Join as Blue').dblclick();
  await playOut([host], () => button(fresh, 'One die').isVisible());
  expect([fresh.url(), ...asked].join()).not.toContain(link.slice(-32));
  await button(old, 'Play here').click();
  await expect(button(old, 'One die')).toBeVisible();
  await expect(fresh.getByText('on another device')).toBeVisible();
});

test('a double tap lets the computer stand in and no more; shutting out asks, and is undone', async ({
  device,
}) => {
  const [host, guest, watcher] = [await device(PHONE), await device(), await device()];
  const link = await startGame(host, guest, './');
  await watcher.goto(link);
  await fromMenu(host, 'Who is here');
  await button(host, 'Blue: connected').click();
  await button(host, 'Let the computer play').dblclick();
  await expect(host.getByRole('dialog').last()).toContainText('Who is here');
  await button(guest, 'I’m back').click();
  await expect(button(host, 'Blue: connected')).toBeVisible();

  await button(host, 'Shut this device out').dblclick();
  await expect(watcher.getByText('You are watching')).toBeVisible();
  await button(host, 'Yes, shut').click();
  await expect(watcher.getByText('has shut this device out')).toBeVisible();
  await button(host, 'Let back in').click();
  await expect(button(host, 'Shut this device out')).toBeHidden();
  await button(watcher, 'Try again').click();
  await expect(watcher.getByText('You are watching')).toBeVisible();
});

test('a page that opens during another’s hop, or after the computer stood in, has a true caption', async ({
  page: host,
  device,
}) => {
  const guest = await device();
  const link = await startGame(host, guest);
  await playOut([host], () => button(host, 'Hop ').first().isVisible());
  await guest.reload();
  await expect(caption(guest)).toHaveText(/^(\d and \d make \d|One|Two|Three)!$/);
  await guest.goto('about:blank');
  await playOut([host], () => button(host, 'Let the computer play').isVisible());
  await button(host, 'Let the computer play').click();
  await expect(button(host, 'One die')).toBeVisible();
  await guest.goto(link);
  await button(guest, 'I’m back').click();
  await expect(caption(guest)).toContainText('Red');
});

test('when every device has lost its storage, the game goes on', async ({ page: host, device }) => {
  const server = await startServer();
  try {
    const [guest, ...fresh] = [await device(), await device(), await device()];
    const link = await startGame(host, guest, `${server.url}?pace=quick`);
    await skipAhead(host, guest);
    for (const page of [host, guest]) await page.goto('about:blank');
    await server.kill();
    const database = new Libsql(server.data);
    database.exec('update rabbit_race_rooms set changed_at = changed_at - 180000');
    database.close();
    await server.start();
    for (const [i, name] of ['Red', 'Blue'].entries()) {
      await fresh[i].goto(link);
      await button(fresh[i], 'Take a rabbit').click();
      await button(fresh[i], `Join as ${name}`).click();
    }
    await playOut(fresh);
  } finally {
    await server.stop();
  }
});

test('with the server down a code gets a message, and closing the dialog cancels it', async ({
  page,
  device,
}) => {
  const host = await device();
  await openRoom(host);
  const code = await host.locator('.room-code b').textContent();
  let answer = (route) => route.abort();
  await page.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await page.route(/socket\.io/, (route) => answer(route));
  await page.goto('./?pace=quick');
  await fromMenu(page, 'Enter a code');
  await page.getByLabel('Room code').fill(code);
  await button(page, 'Open the room').click();
  await expect(page.getByRole('alert')).toHaveText('The server cannot be reached.');

  let comeBack;
  const back = new Promise((resolve) => (comeBack = resolve));
  answer = (route) => back.then(() => route.continue());
  await button(page, 'Open the room').click();
  await button(page, 'Close').click();
  await play(page).click();
  const found = page.waitForResponse(async (response) =>
    (await response.text().catch(() => '')).includes('"room"'),
  );
  comeBack();
  await found;
  await expect.poll(() => move(page)).toBeTruthy();
  await expect(page).not.toHaveURL(/room=/);
});

test('of seven rooms any can be opened or, after a question, forgotten', async ({ page }) => {
  for (let i = 0; i < 7; i++) {
    await openRoom(page);
    await page.locator('.room-code').waitFor();
  }
  await button(page, 'Home').click();
  await button(page, 'All rooms').click();
  await inDialog(page, 'Forget').click();
  await button(page, 'Yes, forget').click();
  await expect(page.getByRole('dialog').locator('.known-room')).toHaveCount(6);
});

test('home keeps a room while its server is down, and forgets it once it is deleted', async ({
  page,
}) => {
  const server = await startServer();
  try {
    await openRoom(page, `${server.url}?pace=quick`);
    await page.locator('.room-code').waitFor();
    await server.kill();
    await button(page, 'Home').click();
    await expect(page.locator('.known-room')).toHaveCount(1);
    const database = new Libsql(server.data);
    database.exec('delete from rabbit_race_rooms');
    database.close();
    await server.start();
    await page.reload();
    await play(page).waitFor();
    const known = () => page.evaluate(() => localStorage.getItem('rabbit-race.rooms'));
    await expect.poll(async () => JSON.parse(await known()).rooms).toEqual([]);
    await expect(page.locator('.known-room')).toHaveCount(0);
  } finally {
    await server.stop();
  }
});
