import { describe, expect, test } from 'vitest';
import { cases } from '../../test/support/cases.ts';
import { playedGame, racingStates } from '../../test/support/games.ts';
import { easy, random } from '../bots/index.ts';
import { loadTable } from '../node/table-file.ts';
import { opening, replay } from '../record/index.ts';
import { apply, choices, OUTCOMES, view } from '../rules/index.ts';
import { createAnalyser } from './index.ts';

const table = loadTable();
const analyser = createAnalyser(table);
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

describe('worked cases', () => {
  test.each(cases('chances'))('%#: $name', ({ record, expect: expected }) => {
    const { exact, winChance, options } = analyser.analyse(view(replay(record)));
    expect(exact).toBe(true);
    expect(Math.abs(winChance - expected.winChance)).toBeLessThan(0.0001);
    expect(options.map(({ choice }) => choice)).toEqual(expected.options.map((o) => o.choice));
    options.forEach((option, i) => {
      expect(Math.abs(option.winChance - expected.options[i].winChance)).toBeLessThan(0.0001);
    });
  });
});

/** What an action is worth by the real rules: the mean over whatever the turned cards may name. */
function worthOf(state, action, player, named = []) {
  const { table: before } = state;
  // Lay the goals chosen so far under the cards that will be turned.
  const cards = state.cards.slice();
  const chain = [before.goal ?? action.card, ...named];
  named.forEach((twin, i) => (cards[chain[i]] = { ...cards[chain[i]], bottom: cards[twin].top }));
  const after = apply({ ...state, cards }, action).state.table;
  const yellow = [...cards.keys()].filter((c) => !before.flipped.includes(c) && !chain.includes(c));
  if (after.flipped.length - before.flipped.length > named.length && yellow.length > 0) {
    return mean(yellow.map((twin) => worthOf(state, action, player, [...named, twin])));
  }
  return analyser.outlook(after).chances[player];
}

function actionsOf(choice) {
  if (choice in OUTCOMES) return OUTCOMES[choice].map(({ dice }) => ({ type: 'roll', dice }));
  return [choice === 'stay' ? { type: 'stay' } : { type: 'hop', direction: choice }];
}

test('each option is worth what follows it, one step ahead through the rules', () => {
  const states = [...racingStates(2, 40, easy), ...racingStates(2, 5, random)];
  expect(states.length).toBeGreaterThan(5000);
  let worst = 0;
  for (const state of states) {
    for (const { choice, winChance } of analyser.analyse(state.table).options) {
      const ahead = mean(actionsOf(choice).map((next) => worthOf(state, next, state.table.turn)));
      worst = Math.max(worst, Math.abs(winChance - ahead));
    }
  }
  // Two races, each from values rounded by up to 0.00005.
  expect(worst).toBeLessThan(0.0001);
});

test('the first player wins 0.516888, whichever card is turned', () => {
  const state = opening(playedGame(2, 1));
  const { winChance, options } = analyser.analyse(state.table);
  expect(Math.abs(winChance - 0.516888)).toBeLessThan(0.00005);
  expect(options).toEqual([]);
  for (const card of [0, 7]) {
    expect(worthOf(state, { type: 'flip', card }, state.table.turn)).toBeCloseTo(winChance, 5);
  }
});

test('answers do not depend on what was asked before, even once old races are dropped', () => {
  const views = racingStates(2, 120).map(view);
  const answers = views.map(analyser.analyse);
  const fresh = createAnalyser(table);
  expect(views.toReversed().map(fresh.analyse).toReversed()).toEqual(answers);
});

describe.each([2, 3, 4])('%i players without a table', (players) => {
  const estimator = createAnalyser(null);

  test('every option is a share-out of one win, and flagged as an estimate', () => {
    const views = [opening(playedGame(players, 0)), ...racingStates(players, 5, easy)].map(view);
    for (const seen of views) {
      const { exact, chances, options } = estimator.outlook(seen);
      expect(exact).toBe(false);
      expect(options.map(({ choice }) => choice)).toEqual(choices(seen));
      for (const shares of [chances, ...options.map((option) => option.chances)]) {
        expect(mean(shares) * players).toBeCloseTo(1, 9);
        expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
      }
    }
  });

  test('a finished game has its result, and nobody to act', () => {
    const end = view(replay(playedGame(players, 3)));
    expect(estimator.analyse(end)).toEqual({ exact: false, winChance: null, options: [] });
    expect(estimator.outlook(end).chances[end.winners[0]]).toBe(1 / end.winners.length);
  });
});

test('the estimate for two players is within 0.02 of the exact chance on average', () => {
  const estimator = createAnalyser(null);
  const errors = racingStates(2, 20).map(({ table: seen }) =>
    Math.abs(estimator.analyse(seen).winChance - analyser.analyse(seen).winChance),
  );
  expect(mean(errors)).toBeLessThan(0.02);
});

test('three and four players are never called exact', () => {
  for (const players of [3, 4]) {
    expect(analyser.analyse(racingStates(players, 1)[0].table).exact).toBe(false);
  }
});
