import { expect, test } from 'vitest';
import { readRecord, writeRecord } from '../../src/record/index.ts';
import { pileOf } from '../../src/rules/index.ts';
import { createRoom } from '../../src/web/session/online/index.ts';
import {
  Device,
  eventually,
  game,
  lobby,
  OK,
  ownServer,
  playOn,
  rawSocket,
  refused,
} from './devices.ts';

test('the host chooses the game, which outlives a restart and ends in a record of the second format', async () => {
  const server = await ownServer();
  const [red, blue] = await lobby(server);
  expect(await blue.link.choose('short')).toEqual(refused('not-host'));
  expect(await red.link.choose('together')).toEqual(OK);
  await server.restart();
  expect(await red.link.playAgain(0)).toEqual(OK);
  expect(await red.link.choose('short')).toEqual(refused('already-started'));
  await blue.until(({ status }) => status === 'playing');
  await playOn([red, blue]);
  expect(readRecord(writeRecord(blue.snapshot.record))).toMatchObject({
    format: 'rabbit-race/2',
    rules: { carrots: 10, stones: 10 },
  });
});

test('a room can be made for a game, and the whole one goes without saying', async () => {
  const device = new Device(await ownServer());
  for (const [kind, expected] of [
    ['short', 'short'],
    ['whole', undefined],
  ]) {
    const { room } = await createRoom(undefined, device.options, kind);
    expect((await device.open(room)).snapshot.kind).toBe(expected);
  }
});

test('the last carrot is the host’s to call and to call off, and the next game is whole again', async () => {
  const [red, blue] = await game(await ownServer());
  await playOn([red, blue], 9);
  const pile = pileOf(red.snapshot.view);
  expect(await blue.link.setEnd(true, 1)).toEqual(refused('not-host'));
  for (const [early, left] of [
    [true, 1],
    [true, 1],
    [false, pile],
    [true, 1],
  ]) {
    expect(await red.link.setEnd(early, 1)).toEqual(OK);
    await blue.until(({ view }) => pileOf(view) === left);
  }
  await playOn([red, blue]);
  expect(blue.snapshot.record.rules).toEqual({ carrots: 16 - pile });
  expect(await blue.link.playAgain()).toEqual(OK);
  expect(await red.link.setEnd(true, 1)).toEqual(refused('outdated'));
  expect(pileOf(blue.snapshot.view)).toBe(15);
});

test('a client of protocol 1 is served in a whole game, and told to reload before it sees any other', async () => {
  const server = await ownServer();
  const [red, blue] = await game(server);
  const old = () => rawSocket(server, { protocol: 1, token: blue.token, room: red.link.id });
  const heard = [];
  const socket = old().onAny((name, value) => heard.push([name, value]));
  expect(await socket.ask({ type: 'sync' })).toEqual(OK);
  await red.link.move(0);
  await eventually(() => expect(heard.at(-1)[1].snapshot.step).toBe(1));

  await red.link.setEnd(true, 1);
  await eventually(() => expect(heard.at(-1)).toEqual(['closed', refused('version')]));
  expect(JSON.stringify(heard)).not.toMatch(/"rules"|"gardener"/);
  expect(await old().ask({ type: 'sync' })).toEqual(refused('version'));
  expect(blue.seat('blue').mine).toBe(true);
});
