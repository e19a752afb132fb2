import { expect, test } from 'vitest';
import { freeSpot, KINDS, lookOf, offered } from './gifts.ts';

test('thirty kinds each have a picture of their own and a reply', () => {
  expect(new Set(KINDS.map((kind) => lookOf(kind).art.body)).size).toBe(30);
  expect(KINDS.filter((kind) => !lookOf(kind).reply)).toEqual([]);
  expect(lookOf('constructor')).toEqual(lookOf('daisy'));
});

test('the three on offer are new to the child while there are any, and stay the same once one is taken', () => {
  const games = [];
  for (let game = 0; game < 30; game++) {
    const id = `game-${game}`;
    const three = offered({ games }, id);
    games.push({ id, gift: { kind: three[game % 3], ...freeSpot(games.map(({ gift }) => gift)) } });
    expect(offered({ games }, id)).toEqual(three);
  }
  expect(new Set(games.map(({ gift }) => gift.kind)).size).toBe(30);
  expect(new Set(games.map(({ gift }) => `${gift.x} ${gift.y}`)).size).toBe(30);
});
