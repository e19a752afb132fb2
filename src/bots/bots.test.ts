import { expect, test } from 'vitest';
import { playedGame, racingStates } from '../../test/support/games.ts';
import { botMove, Match } from '../match/index.ts';
import { exactAnalyser } from '../node/table-file.ts';
import { seededRandom, shuffled } from '../random/index.ts';
import { replay } from '../record/index.ts';
import { choices, landing, sumOf, view } from '../rules/index.ts';
import { playGames } from '../simulate/index.ts';
import { BOT_NAMES, botNamed, easy, hint, nearest, perfect } from './index.ts';

const analyser = exactAnalyser();
const best = perfect(analyser);
const landsOnGoal = ({ positions, turn, dice, goal }, way) =>
  landing(positions[turn], sumOf(dice), way) === goal;
const canTakeCarrot = (seen) =>
  seen.phase === 'hop' && choices(seen).some((way) => landsOnGoal(seen, way));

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
  const races = racingStates(2, 5).map(view);
  expect(races.map((seen) => botNamed('perfect', null)(seen))).toEqual(races.map(nearest));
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
