// What the review says of games whose players and dice are known.
import { botNamed, type BotName } from '../src/bots/index.ts';
import { exactAnalyser } from '../src/node/table-file.ts';
import { review, type Verdict } from '../src/review/index.ts';
import type { GameKind } from '../src/rules/index.ts';
import { gameBetween, loaded } from './games.ts';

const GAMES_EACH = Number(process.argv[2] ?? 1000);
const analyser = exactAnalyser();
const percent = (count: number, of: number): string => `${((100 * count) / of).toFixed(1)}%`;

const RACES: BotName[][] = [
  ['perfect', 'perfect'],
  ['nearest', 'nearest'],
  ['easy', 'easy'],
  ['random', 'random'],
  ['easy', 'easy', 'easy', 'easy'],
  ['perfect', 'nearest'],
  ['perfect', 'random'],
  ['perfect', 'random', 'random', 'random'],
];
const TEAMS: BotName[][] = [
  ['perfect', 'perfect'],
  ['nearest', 'nearest'],
  ['random', 'random'],
];
const TABLES: [GameKind, BotName[][]][] = [
  ['whole', RACES],
  ['short', RACES],
  ['together', TEAMS],
];

let seed = 0;
function verdicts(names: BotName[], kind: GameKind, dice?: typeof loaded): Verdict[] {
  const bots = names.map((name) => botNamed(name, analyser));
  const play = (): Verdict => review(gameBetween(bots, kind, ++seed, dice), analyser).verdict;
  return Array.from({ length: GAMES_EACH }, play);
}
const fouls = (all: Verdict[]): number => all.filter(({ dice }) => !dice.fair).length;

console.log(`${GAMES_EACH} games each: luck, both, choices; fair dice called unfair`);
let alarms = 0;
for (const [kind, tables] of TABLES) {
  for (const names of tables) {
    const all = verdicts(names, kind);
    const shares = ['luck', 'both', 'choices'].map((cause) =>
      percent(all.filter(({ decidedBy }) => decidedBy === cause).length, all.length),
    );
    alarms += fouls(all);
    console.log(`  ${kind}, ${names.join(', ')}: ${shares.join(', ')}; ${fouls(all)}`);
  }
}
console.log(`False alarms: ${alarms} in ${seed} games`);
const caught = fouls(verdicts(['nearest', 'nearest'], 'whole', loaded));
console.log(`One player's loaded dice are caught in ${percent(caught, GAMES_EACH)} of whole games`);
