import { describe, expect, test } from 'vitest';
import { cases } from '../../test/support/cases.ts';
import { raceView, racingStates } from '../../test/support/games.ts';
import { exactAnalyser } from '../node/table-file.ts';
import { replay } from '../record/index.ts';
import { apply, distance, sumOf, view } from '../rules/index.ts';
import { easy, hint, nearest } from './index.ts';

const analyser = exactAnalyser();

test.each([
  [{ positions: [2, 8] }, { choice: 'one-die', reason: 'can-reach', rolls: [[2]], distance: 2 }],
  [{ positions: [10, 8] }, { choice: 'two-dice', reason: 'can-reach', rolls: [[3, 3]] }],
  [{ positions: [8, 8] }, { choice: 'two-dice', reason: 'far-away', rolls: [], distance: 8 }],
  [
    { positions: [3, 8], dice: [1, 2] },
    { choice: 'anticlockwise', reason: 'carrot', card: 0 },
  ],
  [
    { positions: [6, 3], dice: [3] },
    { choice: 'anticlockwise', reason: 'extra-roll', card: 3 },
  ],
  [
    { positions: [11, 8], dice: [2] },
    { choice: 'clockwise', reason: 'closer', card: 13, distance: 3, rolls: [[3]] },
  ],
  [{ positions: [8, 8], dice: [2] }, { reason: 'either-way' }],
])('%j gives %j, with the solver and without', (changes, expected) => {
  expect(hint(raceView(changes), analyser)).toMatchObject(expected);
  expect(hint(raceView(changes), null)).toMatchObject(expected);
});

test('takes the carrot even where leaving it is best', () => {
  for (const { record } of cases('chances').filter(({ name }) => name.startsWith('leaving'))) {
    expect(hint(view(replay(record)), analyser).reason).toBe('carrot');
  }
  expect.assertions(2);
});

describe.each([2, 4])('among %i players', (players) => {
  const hints = racingStates(players, 60, easy).map((state) => [
    state,
    hint(state.table, analyser),
  ]);

  /** Whether the rules bear the reason out. */
  function holds(state, { choice, reason, rolls, card }) {
    const { turn, goal, positions } = state.table;
    const gaps = (cards, from) => cards.map((other) => distance(from, other));
    const reach = (cards, from) =>
      rolls.length > 0 && rolls.every((dice) => gaps(cards, from).includes(sumOf(dice)));
    if (reason === 'can-reach') return reach([goal], positions[turn]);
    if (reason === 'can-meet') return reach(positions, positions[turn]);
    if (reason === 'far-away') return choice === 'two-dice' && distance(positions[turn], goal) > 6;

    const hop = (direction) => apply(state, { type: 'hop', direction }).events;
    const events = hop(choice);
    const other = hop(choice === 'clockwise' ? 'anticlockwise' : 'clockwise')[0].to;
    if (events[0].to !== card || other === goal) return false;
    return {
      carrot: events[1].type === 'carrot',
      'extra-roll': events[1].type === 'extraRoll',
      closer: distance(card, goal) < distance(other, goal),
      'either-way': distance(card, goal) === distance(other, goal),
      'in-reach': reach([goal], card),
    }[reason];
  }

  test('every reason comes up, and is true', () => {
    expect(new Set(hints.map(([, { reason }]) => reason)).size).toBe(8);
    expect(hints.filter(([state, given]) => !holds(state, given))).toEqual([]);
  });

  test('it leaves the plain choice only for a gain of a point or more', () => {
    const gains = hints
      .filter(([{ table }, { choice }]) => choice !== nearest(table))
      .map(([{ table }, given]) => {
        const { options } = analyser.analyse(table);
        const worth = (wanted) => options.find(({ choice }) => choice === wanted).winChance;
        return worth(given.choice) - worth(nearest(table));
      });
    expect(gains.length).toBeGreaterThan(50);
    expect(Math.min(...gains)).toBeGreaterThanOrEqual(0.01);
  });
});
