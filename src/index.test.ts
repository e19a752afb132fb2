import { expect, test } from 'vitest';
import * as library from './index.ts';

const { analyse, apply, bot, deal, legalActions, readRecord, replay } = library;
const { seededRandom, simulate, view, writeRecord } = library;
const PLAYERS = [{ rabbit: 'red' }, { rabbit: 'blue' }];

test('exports exactly what it promises to keep', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'IllegalAction RecordError SimulationError analyse apply bot choices deal distance landing ' +
      'legalActions readRecord replay seededRandom simulate view writeRecord',
  );
});

test('a game can be dealt, played, written and read', () => {
  const random = seededRandom(1);
  const record = { ...deal(PLAYERS, random), actions: [] };
  let state = replay(record);
  for (let legal; (legal = legalActions(view(state))).length > 0;) {
    record.actions.push(legal[random.below(legal.length)]);
    state = apply(state, record.actions.at(-1)).state;
  }
  expect(view(state).winners).toHaveLength(1);
  expect(replay(readRecord(writeRecord(record)))).toEqual(state);
});

test('analyse loads the table by itself', async () => {
  expect(await analyse(view(replay(deal(PLAYERS))))).toMatchObject({
    exact: true,
    winChance: expect.closeTo(0.516888, 4),
  });
});

test('simulate takes functions, names and paths', async () => {
  const nearest = await bot('nearest');
  const mine = (seen, random) => nearest(seen, random);
  const result = await simulate({ players: [mine, 'easy', 'examples/lucky-bot.js'], games: 300 });
  expect(result.players.map((p) => p.bot)).toEqual(['mine', 'easy', 'examples/lucky-bot.js']);
  expect(result.players[1].winShare).toBeLessThan(result.players[0].winShare);
});

test.each([
  [() => deal(2), 'deal takes the players'],
  [() => deal([{ rabbit: 'red' }]), 'players'],
  [() => deal([{ rabbit: 'red' }, { rabbit: 'green' }]), 'player 2'],
  [() => legalActions(replay(deal(PLAYERS))), 'legalActions takes a view'],
  [() => analyse(deal(PLAYERS)), 'analyse takes a view'],
  [() => bot('clever'), 'there is no bot "clever"'],
  [() => simulate({ players: 'easy,easy', games: 1 }), 'players must be a list of bots'],
  [() => simulate({ players: ['easy', 'easy'] }), 'the number of games must be a whole number'],
  [() => simulate({ players: ['easy', () => 'up'], games: 2 }), 'the bot player 2 chose "up"'],
])('%s names the mistake', async (call, message) => {
  await expect(async () => call()).rejects.toThrow(message);
});
