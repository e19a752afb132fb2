import { describe, expect, test } from 'vitest';
import { gameBetween, loaded } from '../../bench/games.ts';
import { checkReviews } from '../../test/support/agreement.ts';
import { reviewedGames, share } from '../../test/support/games.ts';
import { easy, nearest, perfect, random } from '../bots/index.ts';
import { languages, loadText } from '../node/languages.ts';
import { exactAnalyser } from '../node/table-file.ts';
import { replay, steps } from '../record/index.ts';
import { apply, sumOf, view } from '../rules/index.ts';
import { fairnessOf } from './fairness.ts';
import { review } from './index.ts';
import { roundedFigures } from './rounding.ts';
import { tallyDice } from './tally.ts';
import { automaticLines, careLine, fortuneLines, momentLines, verdictLines } from './words.ts';

const analyser = exactAnalyser();
const best = perfect(analyser);
const games = (...args) => reviewedGames(analyser, ...args);
const by =
  (cause) =>
  ({ verdict }) =>
    verdict.decidedBy === cause;

describe.each(['whole', 'short'])('in a %s game', (kind) => {
  test('between perfect bots it is luck, and every choice is good', () => {
    for (const { verdict } of games(10, [best, best], kind)) {
      expect(verdict).toMatchObject({ decidedBy: 'luck', moments: [] });
      for (const { choices, goodChoices } of verdict.players) expect(goodChoices).toBe(choices);
    }
  });
});

test('together, careless friends lose by their choices and careful ones win by theirs', () => {
  const careless = games(10, [random, random], 'together');
  expect(
    share(careless, (game) => by('choices')(game) && game.verdict.winners.length === 0),
  ).toBeGreaterThan(0.8);
  const careful = games(10, [best, best], 'together');
  expect(
    share(careful, (game) => by('choices')(game) && game.verdict.winners.length === 2),
  ).toBeGreaterThan(0.8);
});

test('headline, sentences and table agree in 105 games', () => {
  expect(checkReviews(analyser, 0, 105).size).toBeGreaterThanOrEqual(9);
});

describe('among four', () => {
  const all = games(25, [best, nearest, easy, random]);

  test('nobody has a larger share of good choices than the most careful', () => {
    for (const { verdict } of all) {
      const [careful, , , careless] = verdict.players;
      expect(careful.goodChoices).toBe(careful.choices);
      expect(careless.goodChoices).toBeLessThan(careless.choices);
    }
  });

  test('the figures add up as they are shown', () => {
    const tenths = (chance) => Math.round(10 * Number((100 * chance).toFixed(1)));
    for (const player of all.flatMap(({ players }) => players)) {
      const { start, luck, skill, end } = roundedFigures(player);
      expect(tenths(start) + tenths(luck) + tenths(skill)).toBe(tenths(end));
      expect(Math.abs(luck - player.luck)).toBeLessThan(0.0016);
    }
  });

  test('rolls reach the carrot about as often as is expected', () => {
    const total = (key) =>
      sumOf(all.flatMap(({ verdict }) => verdict.players.map((own) => own[key])));
    // Three standard errors.
    expect(Math.abs(total('hits') - total('expectedHits'))).toBeLessThan(
      3 * Math.sqrt(total('expectedHits')),
    );
    expect(total('hits') + total('luckyCarrots')).toBeGreaterThanOrEqual(15 * all.length);
  });
});

test('a moment’s reason comes true when its better hop is played, and not with the chosen one', () => {
  const events = { carrot: 'carrot', 'extra-roll': 'extraRoll', gardener: 'gardener' };
  const seen = new Set();
  for (const { record, verdict } of [
    ...games(15, [random, easy]),
    ...games(5, [random, random], 'together'),
  ]) {
    expect(verdict.moments.length).toBeLessThanOrEqual(3);
    for (const { action, better, chosen, reason } of verdict.moments.filter(
      (moment) => moment.reason in events,
    )) {
      const happens = (direction) =>
        apply(steps(record)[action - 1].state, { type: 'hop', direction }).events.some(
          ({ type }) => type === events[reason],
        );
      expect([happens(better), happens(chosen)]).toEqual([
        reason !== 'gardener',
        reason === 'gardener',
      ]);
      seen.add(reason);
    }
  }
  expect(seen.size).toBe(3);
});

test('the moments are the child’s, not the computer’s', () => {
  const players = [{ rabbit: 'red', bot: 'random' }, { rabbit: 'blue' }];
  const { moments } = review(
    { ...gameBetween([random, easy], 'whole', 1), players },
    analyser,
  ).verdict;
  expect(new Set(moments.map(({ player }) => player))).toEqual(new Set([1]));
});

test.each(languages())('in %s every ending is told in whole sentences', (code) => {
  const text = loadText(code);
  const [{ record: race }] = games(1, [random, easy], 'short');
  const records = [
    race,
    { ...race, actions: [] },
    ...[easy, random].map((bot) => gameBetween([bot, bot], 'together', 0)),
  ];
  const results = records.map((record) => {
    const result = review(record, analyser);
    const { players, moments } = result.verdict;
    const opening = verdictLines(result, record, view(replay(record)).carrots);
    const sentences = [
      ...opening,
      ...players.flatMap(fortuneLines),
      ...players.flatMap(automaticLines),
      ...moments.flatMap((moment) => momentLines(moment, record)),
    ];
    for (const line of sentences) expect(text.shown(line)).toMatch(/^[^{}]+\.$/);
    for (const own of players) expect(text.shown(careLine(own))).not.toMatch(/review-|[{}]/);
    return opening[0].id;
  });
  expect(results).toEqual(['review-won', 'review-open', 'review-filled', 'review-caught']);
});

describe('the test of the dice', () => {
  const rolled = (player, dice) => ({ type: 'rolled', player, dice });
  const isFair = (events) => fairnessOf([0, 1].map((player) => tallyDice(events, player))).fair;

  test('needs more than a few odd rolls, and finds dice that always match', () => {
    expect(isFair([])).toBe(true);
    expect(isFair(new Array(6).fill(rolled(0, [3])))).toBe(true);
    expect(isFair(new Array(12).fill(rolled(0, [3])))).toBe(false);
    expect(
      isFair(Array.from({ length: 45 }, (_, i) => rolled(i % 2, [1 + (i % 3), 1 + (i % 3)]))),
    ).toBe(false);
  });

  test('often catches one player’s loaded dice', () => {
    const all = games(30, [nearest, nearest], 'whole', loaded);
    expect(share(all, ({ verdict }) => !verdict.dice.fair)).toBeGreaterThan(0.3);
  });
});
