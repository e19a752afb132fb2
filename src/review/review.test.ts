import { expect, test } from 'vitest';
import { cases } from '../../test/support/cases.ts';
import { playedGame, reviewedGames } from '../../test/support/games.ts';
import { easy, nearest, perfect, random } from '../bots/index.ts';
import { exactAnalyser } from '../node/table-file.ts';
import { replay } from '../record/index.ts';
import { view } from '../rules/index.ts';
import { review } from './index.ts';

const analyser = exactAnalyser();
const seeds = (count) => [...Array(count).keys()];

test.each([2, 3, 4])('among %i, start + luck + skill is the result', (count) => {
  for (const seed of seeds(30)) {
    const record = playedGame(count, seed, easy);
    const { winners } = view(replay(record));
    const result = review(record, analyser);
    expect(result).toMatchObject({ exact: count === 2, finished: true });
    expect(result.chances).toHaveLength(record.actions.length);
    result.players.forEach(({ start, luck, skill, end }, player) => {
      expect(end).toBe(winners.includes(player) ? 1 / winners.length : 0);
      expect(start + luck + skill).toBeCloseTo(end, 9);
    });
  }
});

test('of two players, each gains what the other gives away', () => {
  const [red, blue] = review(playedGame(2, 5, easy), analyser).players;
  expect(red.givenAway).toBeGreaterThan(0);
  expect(red.skill).toBeCloseTo(blue.givenAway - red.givenAway, 9);
  expect(red.luck).toBeCloseTo(-blue.luck, 9);
});

test('between perfect players it is all luck', () => {
  for (const seed of seeds(20)) {
    const { players, turningPoints } = review(playedGame(2, seed, perfect(analyser)), analyser);
    expect(players).toMatchObject(new Array(2).fill({ skill: 0, givenAway: 0 }));
    expect(turningPoints.length).toBeGreaterThan(0);
    expect(turningPoints.filter(({ kind }) => kind === 'choice')).toEqual([]);
  }
});

test('a blunder is a turning point, with its cost and the better choice', () => {
  const { record, expect: known } = cases('chances').find(({ name }) => name === 'which way');
  const [right, wrong] = known.options;
  const actions = [...record.actions, { type: 'hop', direction: wrong.choice }];
  const { finished, turningPoints } = review({ ...record, actions }, analyser);
  expect(finished).toBe(false);
  expect(turningPoints.at(-1)).toEqual({
    action: record.actions.length,
    kind: 'choice',
    player: view(replay(record)).turn,
    size: expect.closeTo(wrong.winChance - right.winChance, 3),
    better: right.choice,
  });
});

test('dice are tallied for their roller, beside what fair dice give', () => {
  const actions = [
    { type: 'flip', card: 0 },
    { type: 'roll', dice: [3, 3] },
  ];
  const [red, blue] = review({ ...playedGame(2, 1), first: 0, actions }, analyser).players;
  expect(red.dice).toEqual({
    oneDieRolls: 0,
    twoDiceRolls: 1,
    pips: [0, 0, 2].map((count, i) => ({ value: i + 1, count, expected: 2 / 3 })),
    sums: [1, 2, 3, 2, 1].map((ways, i) => ({
      value: i + 2,
      count: +(i === 4),
      expected: ways / 9,
    })),
  });
  expect(blue.dice.twoDiceRolls).toBe(0);
});

test('a game that has not begun has only its start', () => {
  const result = review({ ...playedGame(2, 1), first: 1, actions: [] }, analyser);
  expect(result).toMatchObject({ chances: [], turningPoints: [], finished: false });
  expect(result.players[1]).toMatchObject({ luck: 0, skill: 0, end: expect.closeTo(0.5169, 3) });
});

test('a review is plain data', () => {
  const result = review(playedGame(3, 2, easy), analyser);
  expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
});

test.each([
  ['short', nearest, (ends) => ends[0] + ends[1] === 1],
  ['together', perfect(analyser), (ends) => String(ends) === '1,1'],
  ['together', random, (ends) => String(ends) === '0,0'],
])('the review of a %s game is an estimate, and adds up', (kind, bot, isResult) => {
  const [{ exact, players }] = reviewedGames(analyser, 1, [bot, bot], kind);
  expect([exact, isResult(players.map(({ end }) => end))]).toEqual([false, true]);
  for (const { start, luck, skill, end } of players)
    expect(start + luck + skill).toBeCloseTo(end, 6);
});
