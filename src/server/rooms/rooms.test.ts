import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openStorage } from '../storage/open.ts';
import { memberOf } from './room.ts';
import { Rooms } from './rooms.ts';

let folder, store, rooms;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'rabbit-race-'));
  ({ store } = await openStorage({ data: join(folder, 'rooms.db') }, () => {}));
  rooms = new Rooms({ store, maxRooms: 10, serverUrl: null, failed: () => {} });
});

afterEach(async () => {
  await store.close();
  rmSync(folder, { recursive: true });
});

const deviceIn = (id) => ({ member: memberOf('token', id), update: vi.fn(), close: vi.fn() });

test('a room is in memory only while somebody has it open', async () => {
  const id = await rooms.create('token');
  const device = deviceIn(id);
  await expect(rooms.handle('none', device, { type: 'sync' })).rejects.toThrow('no-such-room');
  expect(rooms.inMemory).toBe(0);

  await rooms.handle(id, device, { type: 'sync' });
  expect(rooms.inMemory).toBe(1);
  // It leaves with a request still under way.
  const taken = rooms.handle(id, device, { type: 'take', rabbit: 'blue' });
  rooms.leave(id, device);
  await Promise.all([taken, rooms.settled()]);
  expect(rooms.inMemory).toBe(0);
  expect((await store.load(id)).room.seats).toHaveLength(2);
});

test("a deleted room's names are in none of the files", async () => {
  const onDisk = () =>
    readdirSync(folder)
      .map((name) => readFileSync(join(folder, name)))
      .join();
  const id = await rooms.create('token', 'Wilhelmina');
  await rooms.handle(id, deviceIn(id), { type: 'take', rabbit: 'blue' });
  expect(onDisk()).toContain('Wilhelmina');
  expect(await store.deleteIdle(Date.now() + 1)).toBe(1);
  expect(onDisk()).not.toContain('Wilhelmina');
});

test('while another program locks the file, writes are refused; afterwards they work', async () => {
  const id = await rooms.create('token');
  const take = () => rooms.handle(id, deviceIn(id), { type: 'take', rabbit: 'blue' });
  const other = new Libsql(join(folder, 'rooms.db'));
  other.exec('begin immediate');
  await expect(take()).rejects.toThrow('unavailable');
  await expect(rooms.create('token')).rejects.toThrow('unavailable');
  expect(await store.isHealthy()).toBe(false);

  other.exec('rollback');
  await take();
  expect(other.prepare('select version from rabbit_race_rooms').all()).toEqual([{ version: 2 }]);
  await rooms.create('token');
  expect(other.prepare('select id from rabbit_race_rooms').all()).toHaveLength(2);
  other.close();
});

test('a computer whose move could not be stored tries again', async () => {
  const id = await rooms.create('token');
  const device = deviceIn(id);
  const send = (request) => rooms.handle(id, device, request);
  await send({ type: 'add-computer', rabbit: 'blue' });
  await send({ type: 'start', game: 0 });
  const update = vi.spyOn(store, 'update');
  await send({ type: 'leave', rabbit: 'red' });
  update.mockRejectedValueOnce(new Error('disk full'));
  await vi.waitFor(() => expect(device.update.mock.lastCall[0].snapshot.status).toBe('over'), {
    timeout: 60_000,
  });
  expect(update.mock.settledResults.filter(({ type }) => type === 'rejected')).toHaveLength(1);
});
