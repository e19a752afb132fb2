import { describe, expect, test } from 'vitest';
import child from '../../bench/child-bot.js';
import { playedGame, racingStates } from '../../test/support/games.ts';
import { botMove, Match } from '../match/index.ts';
import { loadTable } from '../node/table-file.ts';
import { seededRandom, shuffled } from '../random/index.ts';
import { replay } from '../record/index.ts';
import { choices, landing, sumOf, view } from '../rules/index.ts';
import { playGames, summarise } from '../simulate/index.ts';
import { createAnalyser } from '../solver/index.ts';
import { BOT_NAMES, botNamed, easy, hint, nearest, perfect } from './index.ts';

const analyser = createAnalyser(loadTable());
const best = perfect(analyser);
const share = (bots, games) => summarise(playGames(bots, 1, 0, games), ['it'], 1).players[0];
const landsOnGoal = ({ positions, turn, dice, goal }, way) =>
  landing(positions[turn], sumOf(dice), way) === goal;
const canTakeCarrot = (seen) =>
  seen.phase === 'hop' && choices(seen).some((way) => landsOnGoal(seen, way));

describe('strength', () => {
  test('a child who picks dice at random wins 14% against nearest', () => {
    expect(share([child, nearest], 20_000).winShare).toBeCloseTo(0.145, 2);
  });

  test('that child wins 50 to 60% against easy', () => {
    const [low, high] = share([child, easy], 20_000).interval;
    expect(low).toBeGreaterThan(0.5);
    expect(high).toBeLessThan(0.6);
  });

  test('perfect wins 58.3% against nearest', () => {
    const [low, high] = share([best, nearest], 10_000).interval;
    expect(low).toBeLessThan(0.583);
    expect(high).toBeGreaterThan(0.583);
  });

  test.each([
    [3, 0.42],
    [4, 0.36],
  ])('among %i, perfect wins more than %d against nearest rivals', (players, least) => {
    const rivals = new Array(players - 1).fill(nearest);
    expect(share([best, ...rivals], 8000).interval[0]).toBeGreaterThan(least);
  });
});

test('easy rolls one die and two, sometimes hops the wrong way, but never past a carrot', () => {
  const random = seededRandom(1);
  const turns = racingStates(2, 50, easy).map(({ table }) => [table, easy(table, random)]);
  expect(new Set(turns.map(([, choice]) => choice))).toEqual(
    new Set(['one-die', 'two-dice', 'clockwise', 'anticlockwise']),
  );
  expect(turns.some(([seen, way]) => seen.phase === 'hop' && way !== nearest(seen))).toBe(true);
  const chances = turns.filter(([seen]) => canTakeCarrot(seen));
  expect(chances.length).toBeGreaterThan(500);
  expect(chances.filter(([seen, way]) => !landsOnGoal(seen, way))).toEqual([]);
});

test.each([2, 3, 4])('among %i, perfect still races once the result is certain', (players) => {
  const decided = racingStates(players, 200)
    .map(view)
    .filter(({ carrots }) => {
      const [first, second] = carrots.toSorted((a, b) => b - a);
      return first > second + 15 - sumOf(carrots);
    });
  expect(decided.filter(canTakeCarrot).length).toBeGreaterThan(20);
  expect(decided.map((seen) => best(seen))).toEqual(decided.map(nearest));
});

test.each([2, 3, 4])('%i perfect players finish their games', (players) => {
  expect(playGames(new Array(players).fill(best), 1, 0, 200).rolls / 200).toBeLessThan(60);
});

test('without an analyser, perfect gives way to nearest', () => {
  expect(botNamed('perfect', null)).toBe(nearest);
});

test.each([...BOT_NAMES, 'hint'])('%s chooses the same whatever the bottoms are', (name) => {
  const bot = name === 'hint' ? (seen) => hint(seen, analyser).choice : botNamed(name, analyser);
  const choose = (record, seed) =>
    botMove(bot, new Match(record, seededRandom(0)).view, seededRandom(seed));
  for (const players of [2, 3, 4]) {
    const game = playedGame(players, players);
    for (let length = 1; length < 60; length++) {
      const record = { ...game, actions: game.actions.slice(0, length) };
      const { flipped } = view(replay(record));
      const unturned = record.cards.filter((_, card) => !flipped.includes(card));
      const bottoms = shuffled(unturned, seededRandom(length)).map(({ bottom }) => bottom);
      const cards = record.cards.map((card, i) =>
        flipped.includes(i) ? card : { ...card, bottom: bottoms.pop() },
      );
      expect(cards).not.toEqual(record.cards);
      expect(choose({ ...record, cards }, length)).toBe(choose(record, length));
    }
  }
});
