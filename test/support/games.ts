import { nearest } from '../../src/bots/index.ts';
import { botMove, deal, Match } from '../../src/match/index.ts';
import { seededRandom } from '../../src/random/index.ts';
import { steps } from '../../src/record/index.ts';
import { isRacing, RABBITS } from '../../src/rules/index.ts';

/** The record of a whole game in which `bot` plays every rabbit. */
export function playedGame(players: number, seed: number, bot = nearest) {
  const random = seededRandom(seed);
  const rabbits = RABBITS.slice(0, players).map((rabbit) => ({ rabbit }));
  const match = new Match(deal(rabbits, random), random);
  while (match.view.turn !== null) match.play(botMove(bot, match.view, random));
  return match.record;
}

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
