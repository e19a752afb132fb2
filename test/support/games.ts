import { gameBetween } from '../../bench/games.ts';
import { nearest } from '../../src/bots/index.ts';
import { steps } from '../../src/record/index.ts';
import { review } from '../../src/review/index.ts';
import { isRacing } from '../../src/rules/index.ts';

/** The record of a whole game in which `bot` plays every rabbit. */
export const playedGame = (players: number, seed: number, bot = nearest) =>
  gameBetween(new Array(players).fill(bot), 'whole', seed);

/** The reviews of so many seeded games, each with its record. */
export const reviewedGames = (analyser, count: number, bots, kind = 'whole', dice?) =>
  Array.from({ length: count }, (_, seed) => {
    const record = gameBetween(bots, kind, seed, dice);
    return { record, ...review(record, analyser) };
  });

export const share = (all, holds) => all.filter(holds).length / all.length;

/** Every state with a choice to make, from so many games. */
export function racingStates(players: number, games: number, bot = nearest) {
  return Array.from({ length: games }, (_, seed) => steps(playedGame(players, seed, bot)))
    .flat()
    .map(({ state }) => state)
    .filter(({ table }) => isRacing(table));
}

/** A view of red against blue with the goal on card 0, changed by `changes`. */
export function raceView(changes) {
  return {
    phase: changes.dice ? 'hop' : 'roll',
    turn: 0,
    mayStay: false,
    dice: [],
    goal: 0,
    carrots: [0, 0],
    flipped: [8],
    winners: [],
    faces: [],
    ...changes,
  };
}
