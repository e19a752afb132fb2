// How the house rules play, and whether their estimated chances come true.
import { botNamed, type Bot } from '../src/bots/index.ts';
import { loadTable } from '../src/node/table-file.ts';
import { pick } from '../src/random/index.ts';
import { GAMES } from '../src/rules/index.ts';
import { playGames, summarise } from '../src/simulate/index.ts';
import { createAnalyser } from '../src/solver/index.ts';
import { calibration } from './calibration.ts';

const GAMES_EACH = Number(process.argv[2] ?? 10_000);
const analyser = createAnalyser(loadTable());
const [easy, nearest, perfect] = (['easy', 'nearest', 'perfect'] as const).map((name) =>
  botNamed(name, analyser),
);
/** Picks dice at random, and ignores the gardener. */
const child: Bot = (view, random) =>
  view.phase === 'roll' ? pick(['one-die', 'two-dice'] as const, random) : nearest(view, random);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const teams = {
  'child, child': [child, child],
  'child, easy': [child, easy],
  'child, perfect': [child, perfect],
  'nearest, nearest': [nearest, nearest],
  'easy, easy': [easy, easy],
  'perfect, perfect': [perfect, perfect],
};
console.log(`Together, ${GAMES_EACH} games each`);
for (const [team, bots] of Object.entries(teams)) {
  const { players } = summarise(
    playGames(bots, 1, 0, GAMES_EACH, 'together'),
    team.split(', '),
    1,
    'together',
  );
  console.log(`  ${team}: ${percent(players[0].winShare)}`);
}

// Perfect friends nearly always win on the usual path, so a short one tests the middling chances.
const tables = {
  short: GAMES.short,
  together: GAMES.together,
  'together, 4 stones': { ...GAMES.together, stones: 4 },
};
console.log('Estimated → true chance, by fifths, between perfect bots');
for (const [name, rules] of Object.entries(tables)) {
  for (const players of [2, 3, 4]) {
    const bands = calibration(analyser, perfect, players, rules, GAMES_EACH / 2);
    const told = bands.map(({ estimated, came }) => `${percent(estimated)} → ${percent(came)}`);
    console.log(`  ${name}, ${players} players: ${told.join(', ')}`);
  }
}
