import { expect, test } from 'vitest';
import { deviceToken, forgetRoom, rememberRoom, unfinishedRooms } from './device.ts';

const DAY = 24 * 60 * 60 * 1000;
const ROOMS = 'rabbit-race.rooms';

function storageWith(entries = {}) {
  const items = { ...entries };
  return {
    items,
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => void (items[key] = value),
  };
}

const room = (id, seenAt = Date.now()) => ({
  id,
  code: '0123456789',
  seats: [{ rabbit: 'red', name: 'Zoé', mine: true }],
  seenAt,
});

test('the first format stays readable', () => {
  const now = Date.now();
  const storage = storageWith({
    'rabbit-race.token': '0123456789abcdef0123456789abcdef',
    [ROOMS]: `{"format":"rabbit-race-rooms/1","rooms":[{"id":"a","code":"0123456789",
      "seats":[{"rabbit":"red","name":"Zoé","mine":true}],"seenAt":${now}}]}`,
  });
  expect(unfinishedRooms(storage)).toEqual([room('a', now)]);
  expect(deviceToken(storage)).toBe('0123456789abcdef0123456789abcdef');
});

test('rooms are listed once, the latest first, until forgotten or 30 days old', () => {
  const storage = storageWith();
  for (const id of ['a', 'b', 'c', 'a']) rememberRoom(room(id), storage);
  rememberRoom(room('old', Date.now() - 31 * DAY), storage);
  forgetRoom('b', storage);
  expect(unfinishedRooms(storage).map(({ id }) => id)).toEqual(['a', 'c']);
});

test.each([
  '{"format":"rabbit-race-ro',
  'null',
  '{"format":"rabbit-race-rooms/2","rooms":[]}',
  '{"format":"rabbit-race-rooms/1","rooms":[null]}',
  '{"format":"rabbit-race-rooms/1","rooms":[{"id":"a","code":"1","seenAt":1,"seats":[{}]}]}',
])('%s is kept aside', (text) => {
  const storage = storageWith({ [ROOMS]: text, [`${ROOMS}.unread-1`]: 'earlier' });
  expect(unfinishedRooms(storage)).toEqual([]);
  forgetRoom('a', storage);
  expect(storage.items[ROOMS]).toBe(text);
  rememberRoom(room('a'), storage);
  expect(unfinishedRooms(storage)).toHaveLength(1);
  expect(storage.items).toMatchObject({
    [`${ROOMS}.unread-1`]: 'earlier',
    [`${ROOMS}.unread-2`]: text,
  });
});

const fail = () => {
  throw new Error('forbidden');
};

test.each([
  ['throws', { getItem: fail, setItem: fail }],
  ['is full', { getItem: () => null, setItem: fail }],
  ['keeps nothing', { getItem: () => null, setItem: () => {} }],
])('with storage that %s, the token stays the same until a reload', (_fault, storage) => {
  rememberRoom(room('a'), storage);
  expect(unfinishedRooms(storage)).toEqual([]);
  expect(deviceToken(storage)).toMatch(/^[0-9a-f]{32}$/);
  expect(deviceToken(storage)).toBe(deviceToken(storage));
  expect(deviceToken(storage)).not.toBe(deviceToken(storageWith()));
});
