// How often perfect play departs from the obvious, in games between two perfect players.
import { nearest, perfect, type Bot } from '../src/bots/index.ts';
import { columns } from '../src/cli/columns.ts';
import { grouped, percent } from '../src/cli/numbers.ts';
import { exactAnalyser } from '../src/node/table-file.ts';
import { choices, distance, landing, sumOf, type Direction } from '../src/rules/index.ts';
import { playGames } from '../src/simulate/index.ts';

const GAMES = 10_000;

const analyser = exactAnalyser();
const best = perfect(analyser);
const counts = new Map<string, { offered: number; taken: number }>();

function note(what: string, taken: boolean): void {
  const count = counts.get(what) ?? { offered: 0, taken: 0 };
  counts.set(what, { offered: count.offered + 1, taken: count.taken + Number(taken) });
}

const watched: Bot = (view, random) => {
  const choice = best(view, random);
  if (Math.max(...view.carrots) >= 8) return choice;
  if (view.phase === 'roll') {
    if (view.mayStay) note('Declines an extra roll', choice === 'stay');
    if (choice !== 'stay') note('Picks other dice than nearest', choice !== nearest(view));
    return choice;
  }
  const cards = choices(view).map((way) =>
    landing(view.positions[view.turn], sumOf(view.dice), way as Direction),
  );
  const [near, far] = cards.map((card) => distance(card, view.goal)).sort((a, b) => a - b);
  const departs = choice !== nearest(view);
  if (near === 0) note('Leaves a carrot that it can reach', departs);
  else if (near < far) note('Hops to the card farther from the goal', departs);
  if (near === 1 && far === 3 && !cards.some((card) => view.positions.includes(card))) {
    note('Stops three from the goal, not one, both cards empty', departs);
  }
  return choice;
};

playGames([watched, watched], 1, 0, GAMES);
const rows = [...counts].map(([what, { offered, taken }]) => [
  what,
  percent(taken / offered, 2),
  grouped(offered),
]);
console.log(columns([[`${grouped(GAMES)} games, while open`, 'Share', 'Of'], ...rows]).join('\n'));
