import { expect, test } from 'vitest';
import * as library from './index.ts';

const { analyse, apply, bot, deal, legalActions, readRecord, replay } = library;
const { choices, distance, landing, seededRandom, simulate, view, writeRecord } = library;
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

test('what has an obvious meaning is taken so', async () => {
  const record = deal(PLAYERS);
  const bytes = new TextEncoder().encode(writeRecord(record));
  expect(readRecord(bytes.buffer)).toEqual(record);
  expect(seededRandom('42').below(1e9)).toBe(seededRandom(42).below(1e9));
  expect([landing(0, 20, 'anticlockwise'), landing(0, -1, 'clockwise')]).toEqual([12, 15]);
  const seen = view(apply(replay(record), { type: 'flip', card: 0 }).state);
  expect(choices(seen)).toContain((await bot('easy'))(seen));
});

test.each([
  [() => seededRandom('a'), 'seededRandom takes a whole number, not "a"'],
  [() => seededRandom(0.5), 'seededRandom takes a whole number, not 0.5'],
  [() => seededRandom(1).below(), 'random.below takes a whole number from 1 to 4294967295'],
  [() => view(deal(PLAYERS)), /^view takes a state.*not a record$/],
  [() => choices(replay(deal(PLAYERS))), /^choices takes a view.*not a state$/],
  [() => apply(view(replay(deal(PLAYERS))), { type: 'stay' }), /^apply takes a state.*not a view$/],
  [() => apply(replay(deal(PLAYERS))), 'apply takes an action second'],
  [() => apply(replay(deal(PLAYERS)), { type: 'roll' }), 'a roll has one die or two'],
  [
    () => landing(0, 3, 'Clockwise'),
    'landing takes "clockwise" or "anticlockwise", not "Clockwise"',
  ],
  [() => landing(0, [1, 2], 'clockwise'), 'landing takes a whole number of steps'],
  [() => distance(null, 3), 'distance takes cards numbered 0 to 15, not null'],
  [() => readRecord(deal(PLAYERS)), 'readRecord takes JSON as text or bytes, not a record'],
  [() => readRecord(Promise.resolve('')), 'not a promise'],
  [() => replay(writeRecord(deal(PLAYERS))), 'replay takes a record'],
  [() => writeRecord(replay(deal(PLAYERS))), 'writeRecord takes a record'],
  [() => bot(), 'bot takes a name'],
  [async () => (await bot('nearest'))(replay(deal(PLAYERS))), 'a bot takes a view'],
  [async () => (await bot('nearest'))(view(replay(deal(PLAYERS)))), 'not in "flip"'],
  [() => simulate(), 'players must be a list of bots'],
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
