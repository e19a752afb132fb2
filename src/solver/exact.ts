import { CARDS, type RaceView } from '../rules/index.ts';
import { laterGoals, type Chances, type Evaluator } from './evaluator.ts';
import {
  ALL_CARDS,
  cardFrom,
  MAJORITY,
  PLACES,
  setFrom,
  type CardSet,
  type Table,
} from './layout.ts';
import { Race } from './race.ts';

/** The size of the cache of solved races. Each takes about 5 kB, and a server needs one for each room. */
const KEPT_RACES = 1024;

function pair(player: number, chance: number): Chances {
  return player === 0 ? [chance, 1 - chance] : [1 - chance, chance];
}

/** The first player's winning chance before the opening flip. */
export function firstPlayerChance(table: Table): number {
  const race = new Race();
  let sum = 0;
  for (let start = 1; start < CARDS; start++) {
    sum += race.solve(table, ALL_CARDS ^ 1 ^ (1 << start), MAJORITY).rolling(0, start, start);
  }
  return sum / PLACES;
}

/** Evaluates two-player games by solving the current race from the table. */
export function exactEvaluator(table: Table): Evaluator {
  const races = new Map<number, Race>();
  let opening: number | undefined;

  function raceOf(view: RaceView): Race {
    const yellow: CardSet = setFrom(view.goal, laterGoals(view));
    const key = yellow * CARDS + view.carrots[0];
    const kept = races.get(key);
    if (kept) return kept;
    if (races.size === KEPT_RACES) races.delete(races.keys().next().value as number);
    const race = new Race().solve(table, yellow, MAJORITY - view.carrots[0]);
    races.set(key, race);
    return race;
  }

  return {
    opening: (view) => pair(view.turn ?? 0, (opening ??= firstPlayerChance(table))),
    landed(view, card) {
      const { turn, goal, positions } = view;
      const other = cardFrom(goal, positions[1 - turn]);
      return pair(turn, raceOf(view).landed(turn, cardFrom(goal, card), other));
    },
    stayed(view) {
      const card = cardFrom(view.goal, view.positions[view.turn]);
      return pair(1 - view.turn, raceOf(view).rolling(1 - view.turn, card, card));
    },
  };
}
