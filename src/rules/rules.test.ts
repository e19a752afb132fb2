import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { caseRecord, cases } from '../../test/support/cases.ts';
import { deal, dealCards } from '../match/index.ts';
import { pick, seededRandom, shuffled } from '../random/index.ts';
import { opening, readRecord, replay, steps, writeRecord } from '../record/index.ts';
import { apply, legalActions, loopLength, OUTCOMES, RABBITS, view } from './index.ts';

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

function fault(table, pile) {
  if (table.carrots.reduce((a, b) => a + b) + pile !== 15) return 'carrots do not sum to 15';
  if (table.phase === 'over') return pile === 0 ? null : 'ended with carrots left';
  if (table.goal === null || table.flipped.includes(table.goal)) return 'the goal is not yellow';
  if (table.positions.includes(table.goal)) return 'a rabbit waits on the goal';
  return table.flipped.length === 16 - pile ? null : 'cards and carrots are out of step';
}

test('3,000 random games keep the invariants at every step, end, and replay', () => {
  const game = fc.property(fc.integer(), fc.integer({ min: 2, max: 4 }), (seed, count) => {
    const random = seededRandom(seed);
    const players = RABBITS.slice(0, count).map((rabbit) => ({ rabbit }));
    const record = { ...deal(players, random), actions: [] };
    let state = opening(record);
    let pile = 15;
    const states = [];
    while (view(state).phase !== 'over') {
      if (record.actions.length > 5000) throw new Error('the game does not end');
      const action = pick(legalActions(view(state)), random);
      const step = apply(state, action);
      state = step.state;
      pile -= step.events.filter(({ type }) => /carrot/i.test(type)).length;
      record.actions.push(action);
      states.push(JSON.stringify(view(state)));
      const found = fault(view(state), pile);
      if (found) throw new Error(found);
    }
    const replayed = steps(readRecord(writeRecord(record)));
    expect(replayed.map((step) => JSON.stringify(view(step.state))).join()).toBe(states.join());
  });
  fc.assert(game, { numRuns: 3000, seed: 4398 });
});
