import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { memoryStorage } from '../../../test/support/storage.ts';
import { keptAside } from '../platform/storage.ts';
import { KnownRooms } from './rooms.ts';

const DAY = 24 * 60 * 60 * 1000;
const ROOMS = 'rabbit-race.rooms';

const room = (id, seenAt = Date.now()) => ({
  id,
  code: '0123456789',
  seats: [{ rabbit: 'red', name: 'Zoé', mine: true }],
  seenAt,
});

test('the first format stays readable', () => {
  const seenAt = 1_790_000_000_000;
  vi.setSystemTime(seenAt + DAY);
  onTestFinished(() => void vi.useRealTimers());
  const rooms = new KnownRooms(
    memoryStorage({
      'rabbit-race.token': '0123456789abcdef0123456789abcdef',
      [ROOMS]: readFileSync('testdata/formats/known-rooms-1.json', 'utf8'),
    }),
  );
  expect(rooms.all).toEqual([room('a', seenAt)]);
  expect(rooms.token).toBe('0123456789abcdef0123456789abcdef');
});

test('rooms are listed once, the latest first, until forgotten or 30 days old', () => {
  const storage = memoryStorage();
  const rooms = new KnownRooms(storage);
  for (const id of ['a', 'b', 'c', 'a']) rooms.remember(room(id));
  rooms.remember(room('old', Date.now() - 31 * DAY));
  rooms.forget('b');
  expect(new KnownRooms(storage).all.map(({ id }) => id)).toEqual(['a', 'c']);
});

test.each([
  '{"format":"rabbit-race-ro',
  'null',
  '{"format":"rabbit-race-rooms/2","rooms":[]}',
  '{"format":"rabbit-race-rooms/1","rooms":[null]}',
  '{"format":"rabbit-race-rooms/1","rooms":[{"id":"a","code":"1","seenAt":1,"seats":[{}]}]}',
])('%s is kept aside, after what the first release kept', (text) => {
  const storage = memoryStorage({ [ROOMS]: text, [`${ROOMS}.unread-1`]: 'earlier' });
  const rooms = new KnownRooms(storage);
  expect(rooms.all).toEqual([]);
  rooms.forget('a');
  expect(keptAside(storage)).toEqual(['earlier', text]);
  rooms.remember(room('a'));
  expect(rooms.all).toHaveLength(1);
  expect(keptAside(storage)).toEqual(['earlier', text]);
});

const fail = () => {
  throw new Error('forbidden');
};

test.each([
  ['throws', { getItem: fail, setItem: fail }],
  ['is full', { getItem: () => null, setItem: fail }],
  ['keeps nothing', { getItem: () => null, setItem: () => {} }],
])('with storage that %s, the token and the rooms last until a reload', (_fault, storage) => {
  const rooms = new KnownRooms(storage);
  rooms.remember(room('a'));
  expect(rooms.all).toHaveLength(1);
  expect(rooms.token).toMatch(/^[0-9a-f]{32}$/);
  expect(rooms.token).toBe(rooms.token);
  const reloaded = new KnownRooms(storage);
  expect(reloaded.all).toEqual([]);
  expect(reloaded.token).not.toBe(rooms.token);
});
