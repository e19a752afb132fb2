import { expect, test } from 'vitest';
import { child, gameBetween } from '../../bench/games.ts';
import { firstHops } from '../../test/support/agreement.ts';
import { easy, perfect } from '../bots/index.ts';
import { exactAnalyser } from '../node/table-file.ts';
import { steps } from '../record/index.ts';
import { review } from './index.ts';
import { automaticLines } from './words.ts';

const analyser = exactAnalyser();
const SEEDS = [...Array(12).keys()];

/** Red is a child, for whom the game picks the dice whenever `isFirstHops(carrotsTaken)`. */
function reviewed(seed, isFirstHops, hops = child, kind = 'whole') {
  const red = (view, random) =>
    (isFirstHops(view.flipped.length - 1) ? firstHops(hops) : child)(view, random);
  const players = [{ rabbit: 'red' }, { rabbit: 'blue', bot: 'easy' }];
  const record = { ...gameBetween([red, easy], kind, seed), players };
  const picked = steps(record).flatMap(({ state: { table }, events: [event] }, action) =>
    event.type === 'rolled' && event.player === 0 && isFirstHops(table.flipped.length - 1)
      ? action
      : [],
  );
  const result = review(record, analyser);
  const blamed = [
    ...result.verdict.moments,
    ...result.turningPoints.filter(({ kind }) => kind === 'choice'),
  ].map(({ action }) => action);
  return { ...result, record, picked, blamed };
}

test.each(['whole', 'short', 'together'])(
  'in a %s game at First hops only hops are judged',
  (kind) => {
    for (const seed of SEEDS) {
      const { verdict, picked, blamed } = reviewed(seed, () => true, easy, kind);
      expect(blamed.filter((action) => picked.includes(action))).toEqual([]);
      expect(verdict.players.map((own) => own.automaticRolls)).toEqual([picked.length, 0]);
      // Each roll is followed by one hop.
      expect(verdict.players[0].choices).toBeLessThanOrEqual(picked.length);
      expect(automaticLines(verdict.players[0])).toHaveLength(Number(picked.length >= 5));
    }
  },
);

test('a child at First hops whose hops are perfect gives nothing away, unlike a bot that plays so', () => {
  const games = SEEDS.map((seed) => reviewed(seed, () => true, perfect(analyser)));
  expect(games.map(({ players }) => players[0].givenAway)).toEqual(SEEDS.map(() => 0));
  const asBot = games.map(({ record }) => {
    const players = record.players.map((player) => ({ ...player, bot: 'mine' }));
    return review({ ...record, players }, analyser).players[0].givenAway;
  });
  expect(Math.max(...asBot)).toBeGreaterThan(0);
});

test.each([
  ['up', (taken) => taken < 6],
  ['down', (taken) => taken >= 6],
  ['down and up again', (taken) => taken >= 3 && taken < 12],
])('when the level goes %s in mid-game, only the child’s own dice are judged', (_, isFirstHops) => {
  const games = SEEDS.map((seed) => reviewed(seed, isFirstHops));
  for (const { verdict, picked, blamed } of games) {
    expect(blamed.filter((action) => picked.includes(action))).toEqual([]);
    expect(verdict.players[0].automaticRolls).toBeGreaterThanOrEqual(picked.length);
  }
  const moments = games.flatMap(({ verdict }) => verdict.moments);
  expect(moments.map(({ chosen }) => chosen)).toContain('one-die');
});
