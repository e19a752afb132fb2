import { describe, expect, test } from 'vitest';
import { caseRecord, cases } from '../../test/support/cases.ts';
import { checkedGame } from '../../test/support/invariants.ts';
import { dealCards } from '../match/index.ts';
import { seededRandom, shuffled } from '../random/index.ts';
import { opening, replay, steps } from '../record/index.ts';
import { apply, loopLength, OUTCOMES, view } from './index.ts';

describe('worked cases', () => {
  test.each(cases('rules'))('$name', ({ record, expect: expected }) => {
    expect(view(replay(record))).toMatchObject(expected);
  });
});

test('a chain of lucky carrots is told in order', () => {
  const { events } = steps(caseRecord('two lucky carrots in a row')).at(-1);
  expect(events.map(({ type }) => type).join(' ')).toBe(
    'hopped carrot turned goal luckyCarrot turned goal luckyCarrot turned goal turn',
  );
});

test('two dice give the sums 2 to 6 with odds 1:2:3:2:1', () => {
  const count = (sum) => OUTCOMES['two-dice'].filter((roll) => roll.sum === sum).length;
  expect([2, 3, 4, 5, 6].map(count)).toEqual([1, 2, 3, 2, 1]);
});

test('every deal is one loop', () => {
  for (let seed = 0; seed < 500; seed++) expect(loopLength(dealCards(seededRandom(seed)))).toBe(16);
});

test('apply leaves the old state as it was', () => {
  const record = caseRecord('a whole game of two');
  let state = opening(record);
  for (const action of record.actions) {
    const before = structuredClone(state);
    const next = apply(state, action).state;
    expect(state).toEqual(before);
    state = next;
  }
});

test('the view is the same whatever the unturned bottoms are', () => {
  const record = caseRecord('a lucky rabbit does not change whose turn is next');
  const seen = view(replay(record));
  const hidden = [...record.cards.keys()].filter((card) => !seen.flipped.includes(card));
  const bottoms = shuffled(hidden, seededRandom(1)).map((card) => record.cards[card].bottom);
  const cards = record.cards.map((card, i) =>
    hidden.includes(i) ? { ...card, bottom: bottoms.pop() } : card,
  );
  expect(cards).not.toEqual(record.cards);
  expect(view(replay({ ...record, cards }))).toEqual(seen);
});

test('100 random games keep the invariants at every step, end, and replay', () => {
  for (let seed = 0; seed < 100; seed++) checkedGame({ carrots: 15 }, seed, 2 + (seed % 3));
});
