import type { Bot } from '../src/bots/index.ts';
import { botMove, deal, Match } from '../src/match/index.ts';
import { seededRandom } from '../src/random/index.ts';
import { RABBITS, type Rules } from '../src/rules/index.ts';
import type { Analyser } from '../src/solver/index.ts';

const BANDS = 5;
const MOST_ROLLS = 2000;
/** A band with fewer positions says more about the dice than about the estimate. */
const LEAST_SHARE = 0.02;

/** Sorts every position of so many games into bands by the first player's estimated chance, and gives each band's actual share of wins. */
export function calibration(
  analyser: Analyser,
  bot: Bot,
  players: number,
  rules: Rules,
  games: number,
): { estimated: number; actual: number }[] {
  const random = seededRandom(1);
  const rabbits = RABBITS.slice(0, players).map((rabbit) => ({ rabbit }));
  const bands = Array.from({ length: BANDS }, () => ({ count: 0, estimated: 0, actual: 0 }));
  let positions = 0;
  for (let game = 0; game < games; game++) {
    const match = new Match(deal(rabbits, random, undefined, rules), random);
    const chance = (): number => analyser.outlook(match.view).chances[0];
    const estimates: number[] = [];
    while (match.view.turn !== null) {
      if (estimates.length > MOST_ROLLS) throw new Error(`Game ${game + 1} does not end.`);
      if (match.view.phase === 'roll') estimates.push(chance());
      match.play(botMove(bot, match.view, random));
    }
    const actual = chance();
    for (const estimate of estimates) {
      const band = bands[Math.min(BANDS - 1, Math.floor(estimate * BANDS))];
      band.count++;
      band.estimated += estimate;
      band.actual += actual;
    }
    positions += estimates.length;
  }
  return bands
    .filter(({ count }) => count >= LEAST_SHARE * positions)
    .map(({ count, estimated, actual }) => ({
      estimated: estimated / count,
      actual: actual / count,
    }));
}
