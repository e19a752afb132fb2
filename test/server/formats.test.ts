// testdata/formats/rooms-* were written by the releases that began each version. They never change.
import { copyFileSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/node/paths.ts';
import { checkRecord } from '../../src/record/index.ts';
import { findRoom } from '../../src/web/session/online/index.ts';
import { TestServer } from '../support/server.ts';
import { query, useBothDatabases } from './databases.ts';
import { KnownRooms } from '../../src/web/profile/rooms.ts';
import { memoryStorage } from '../support/storage.ts';
import { Device, OK, playOn } from './devices.ts';

const ROOM = '17f88149d2097cbff8780723';

const DATABASES = useBothDatabases();
/** Version 2 holds the same room at the same step, with its actions filed. */
const SAMPLES = [1, 2].flatMap((version) => DATABASES.map((each) => [version, ...each] as const));

test.each(SAMPLES)('a game stored in version %i on %s goes on', async (version, _name, empty) => {
  const sample = packagePath(`testdata/formats/rooms-${version}`);
  const server = new TestServer(await empty());
  onTestFinished(() => server.stop());
  if (server.databaseUrl) await query(server, readFileSync(`${sample}.sql`, 'utf8'));
  else copyFileSync(`${sample}.db`, server.data);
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
  expect(await guest.link.send({ type: 'take-back', rabbit: 'blue' })).toEqual(OK);
  await playOn([host, guest]);

  await server.restart();
  const { record } = host.snapshot;
  expect((await host.open()).snapshot.record).toEqual(record);
  expect(checkRecord(record).actions[15]).toEqual({ type: 'roll', dice: [2, 3] });
});

test('a migration of SQLite that was cut short is finished at the next start', async () => {
  const server = new TestServer();
  onTestFinished(() => server.stop());
  copyFileSync(packagePath('testdata/formats/rooms-1.db'), server.data);
  await query(
    server,
    `update rabbit_race_rooms set changed_at = ${Date.now()};
     alter table rabbit_race_rooms add column filed integer not null default 0`,
  );
  await server.start();
  expect((await new Device(server).open(ROOM)).snapshot.step).toBe(16);
  await new Device(server).create();
});
