import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { memoryStorage } from '../../../test/support/storage.ts';
import { replay } from '../../record/index.ts';
import { GAMES, view } from '../../rules/index.ts';
import { madeUpClass } from '../gallery/class.ts';
import { finishedGame, WITH_COMPUTER } from '../gallery/positions.ts';

const sample = (name) => readFileSync(`testdata/formats/${name}.json`, 'utf8');

/** The page as it starts on a device that has stored these things. */
async function started(storage = memoryStorage(), search = '') {
  vi.resetModules();
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('location', { search });
  const page = Object.assign(
    { storage },
    ...(await Promise.all([
      import('./settings.ts'),
      import('./children.ts'),
      import('./seating.ts'),
      import('./games.ts'),
      import('../session/pupils.ts'),
    ])),
  );
  page.loadSettings();
  page.loadChildren();
  return page;
}
const ended = (record) => view(replay(record));
const finish = (page, record) =>
  page.rememberGame(page.childOn('red'), record.players, ended(record), 0);

afterEach(() => {
  vi.unstubAllGlobals();
});

test('a fresh browser has a child on red, and stores nothing until there is something to remember', async () => {
  const page = await started();
  expect(page.childOn('red')).toMatchObject({ picture: 'ladybird', level: 'guided', name: '' });
  expect(page.storage.items).toEqual({});
  const pupil = page.pupilOf(page.childOn('red'));
  pupil.learn('hop');
  pupil.note('twin', false);
  expect((await started(page.storage)).children()).toMatchObject([
    { learned: ['hop'], tries: { twin: [expect.toSatisfy((time) => time < 0)] } },
  ]);
  expect(page.childOn('blue').learned).toEqual([]);
});

test.each(['settings-1', 'settings-2'])(
  'the names, levels and lessons of %s become children, once',
  async (name) => {
    const { storage } = await started(memoryStorage({ 'rabbit-race.settings': sample(name) }));
    const page = await started(storage);
    expect(page.children()).toMatchObject([
      { name: 'Zoé', level: 'myself', learned: ['flip', 'twin'] },
    ]);
    expect(page.homePlayers()).toEqual([
      { rabbit: 'red', name: 'Zoé' },
      { rabbit: 'blue', bot: 'perfect' },
      { rabbit: 'purple' },
    ]);
    expect(storage.items['rabbit-race.settings']).not.toContain('Zoé');
  },
);

test('where the children cannot be stored, the settings keep the name', async () => {
  const storage = memoryStorage({ 'rabbit-race.settings': sample('settings-2') });
  const { setItem } = storage;
  storage.setItem = (key, text) => {
    if (key.endsWith('children')) throw new Error('full');
    setItem(key, text);
  };
  expect((await started(storage)).childOn('red').name).toBe('Zoé');
  expect(storage.items['rabbit-race.settings']).toContain('Zoé');
});

test('the stored sample opens whole', async () => {
  const page = await started(memoryStorage({ 'rabbit-race.children': sample('children-1') }));
  const { children } = JSON.parse(sample('children-1'));
  expect([page.children(), page.childOn('blue')]).toEqual([children, children[1]]);
});

test('a child who takes another’s rabbit swaps, and in a room keeps their level on any colour', async () => {
  const page = await started();
  page.describeChild('red', { name: 'Zoé', level: 'sums' });
  page.seatChild('blue');
  page.describeChild('blue', { name: 'Léo', level: 'first' });
  page.seatChild('red', page.childOn('blue').id);
  expect(page.homePlayers().map(({ name }) => name)).toEqual(['Léo', 'Zoé']);
  const levels = (...seats) =>
    page.childrenIn({ online: true, seats }).map((child) => child?.level);
  expect(levels({ rabbit: 'red', name: 'Zoé' }, { rabbit: 'purple', owned: true })).toEqual([
    undefined,
    'first',
  ]);
  expect(
    levels({ rabbit: 'red', owned: true }, { rabbit: 'white', name: 'Léo', owned: true }),
  ).toEqual(['sums', 'first']);
});

test('beside a class, the rabbits wait to be taken, and new children on them have avatars of their own', async () => {
  const page = await started();
  page.changeHousehold(() => ({ children: madeUpClass() }));
  page.seatChild('blue');
  expect(['red', 'blue'].map(page.awaitsChild)).toEqual([true, false]);
  const avatars = [...page.children(), ...page.homeChildren()].map(
    ({ picture, frame }) => picture + frame,
  );
  expect(new Set(avatars).size).toBe(28);
});

test('the address sets every child’s level, and stores nothing', async () => {
  const page = await started(undefined, '?level=first');
  expect([page.levelOf(page.childOn('white')), page.storage.items]).toEqual(['first', {}]);
});

test('a game brings one gift, however often its end is shown and whoever has the rabbit then', async () => {
  const page = await started();
  const record = finishedGame();
  finish(page, record);
  finish(page, record);
  page.setGift('red', page.gameId(ended(record), 0), { kind: 'cat', x: 5, y: 6 });
  const again = await started(page.storage);
  again.seatChild('red');
  finish(again, record);
  expect(again.children()).toMatchObject([{ games: [{ gift: { kind: 'cat', x: 5, y: 6 } }] }]);
  expect(
    new Set(
      Array.from({ length: 50 }, (_, seed) =>
        page.gameId(ended(finishedGame(undefined, seed, GAMES.short)), 0),
      ),
    ).size,
  ).toBe(50);
});

test('the next cleverer rabbit offers to play after two clear wins, and not after a close one', async () => {
  const page = await started();
  const games = Array.from({ length: 40 }, (_, seed) => finishedGame(WITH_COMPUTER, seed));
  const lead = (record) => replay(record).table.carrots.reduce((red, blue) => red - blue);
  const [first, second] = games.filter((record) => lead(record) >= 3);
  const offers = [first, games.find((record) => lead(record) === 1), second].map((record) => {
    finish(page, record);
    return page.challengeAfter(page.childOn('red'), page.gameId(ended(record), 0));
  });
  expect(offers).toEqual([undefined, undefined, { beaten: 'nearest', by: 'perfect' }]);
});
