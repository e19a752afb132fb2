// testdata/formats/rooms-1.* were written by the first release. They never change.
import { copyFileSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/node/paths.ts';
import { findRoom } from '../../src/web/session/online/index.ts';
import { TestServer } from '../support/server.ts';
import { query, useBothDatabases } from './databases.ts';
import { KnownRooms } from '../../src/web/profile/rooms.ts';
import { memoryStorage } from '../support/storage.ts';
import { Device, OK, playOn } from './devices.ts';

const SAMPLE = packagePath('testdata/formats/rooms-1');
const ROOM = '17f88149d2097cbff8780723';

test.each(useBothDatabases())('a game stored in format 1 on %s goes on', async (_name, empty) => {
  const server = new TestServer(await empty());
  onTestFinished(() => server.stop());
  if (server.databaseUrl) await query(server, readFileSync(`${SAMPLE}.sql`, 'utf8'));
  else copyFileSync(`${SAMPLE}.db`, server.data);
  await query(server, `update rabbit_race_rooms set changed_at = ${Date.now()}`);
  await server.start();

  const [host, guest, removed, asker] = await Promise.all(
    [...'abcd'].map((digit) => {
      const storage = memoryStorage({ 'rabbit-race.token': digit.repeat(32) });
      return new Device(server, { rooms: new KnownRooms(storage) }).open(ROOM);
    }),
  );
  expect(await findRoom('138 952 7366', host.options)).toEqual({ ok: true, room: ROOM });
  expect(host.snapshot).toMatchObject({
    game: 1,
    step: 16,
    isHost: true,
    seats: [
      { rabbit: 'red', name: 'Zoé', mine: true },
      { rabbit: 'blue', name: 'Oma', standIn: true },
      { rabbit: 'purple', bot: 'nearest' },
    ],
    view: { turn: 0, dice: [2, 3], goal: 0, positions: [9, 10, 12], carrots: [0, 1, 0] },
  });
  expect(removed.link.connection.code).toBe('removed');
  expect(asker.seat('purple').askedBy).toBe('me');
  expect(await guest.link.reclaim('blue')).toEqual(OK);
  await playOn([host, guest]);
});
