import { expect, test } from 'vitest';
import { Feed } from './feed.ts';

const update = (serial, since, step, more = {}) => ({
  serial,
  since,
  events: [`to ${step}`],
  snapshot: { game: 1, step, ...more },
});

test('events are given only where they follow the last snapshot', () => {
  const feed = new Feed();
  const take = (...args) => feed.take(update(...args));
  expect(take(1, 0, 1)).toMatchObject({ events: [], jumped: true });
  expect(take(2, 1, 2)).toMatchObject({ events: ['to 2'], jumped: false });
  expect(take(2, 1, 2)).toBeNull();
  expect(take(4, 3, 4)).toMatchObject({ events: [], jumped: true });
  expect(take(3, 2, 3)).toBeNull();
  expect(take(5, 4, 4)).toBeNull();
  expect(take(6, 4, 4, { isHost: true })).toMatchObject({ events: [], jumped: false });
  expect(take(7, 4, 5, { game: 2 })).toMatchObject({ events: [], jumped: true });
});

test('a new connection is believed, even if its server was restored from a backup', () => {
  const feed = new Feed();
  feed.take(update(9, 7, 8));
  feed.restart();
  expect(feed.take(update(1, 3, 3))).toMatchObject({ snapshot: { step: 3 }, jumped: true });
});
