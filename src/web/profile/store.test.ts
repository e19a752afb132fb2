import { expect, test } from 'vitest';
import { listedStorage } from '../../../test/support/device.ts';
import { keptAside } from '../platform/storage.ts';
import { madeUpClass } from '../gallery/class.ts';
import { deletionOf, described, KEPT, SKILLS } from './child.ts';
import { CHILD_KEY, ChildStore } from './store.ts';

const CLASS = madeUpClass(4);

function opened(storage) {
  const store = new ChildStore(storage);
  store.refresh();
  store.tidy();
  return store;
}

test('a try writes as much beside 59 full children as alone, and reads nothing', () => {
  const times = Array.from({ length: KEPT.games }, (_, i) => 1.8e12 + i);
  const full = madeUpClass(60, 0).map((child) => ({
    ...child,
    games: times.map((at) => ({ id: `${at}`, at })),
    tries: Object.fromEntries(SKILLS.map((skill) => [skill, times.slice(-KEPT.tries)])),
  }));
  const [alone, inClass] = [full.slice(0, 1), full].map((children) => {
    const storage = listedStorage();
    const store = opened(storage);
    store.save(children);
    Object.assign(storage, { written: 0, getItem: null, key: null });
    expect(store.keep([{ ...full[0], tries: { ...full[0].tries, die: [1] } }])).toBe(true);
    return storage.written;
  });
  expect(inClass).toBe(alone);
});

test('two tabs that write the same children without seeing each other lose nothing', () => {
  const storage = listedStorage();
  opened(storage).save(CLASS);
  const [one, two] = [opened(storage), opened(storage)];
  one.save(CLASS.slice(0, 3).map((child) => described(child, { hat: 'straw' })));
  two.save(CLASS.slice(1).map((child) => described(child, { language: 'uk' })));
  const both = opened(storage).records.value.map(({ hat, language }) => `${hat} ${language}`);
  expect(both).toEqual(['straw null', 'straw uk', 'straw uk', 'null uk']);
  expect(storage.length).toBe(CLASS.length);
});

test('a tab that missed a deletion does not bring the child back, and their name goes again', () => {
  const storage = listedStorage();
  opened(storage).save(CLASS);
  const sleeping = opened(storage);
  opened(storage).save([deletionOf(CLASS[0])]);
  sleeping.keep([{ ...CLASS[0], learned: ['hop'] }]);
  expect(opened(storage).records.value[0].deleted).toBe(true);
  expect(JSON.stringify(storage.items)).not.toContain('Zoé');
});

test('a write that fills the storage half way changes nothing', () => {
  const storage = listedStorage();
  const store = opened(storage);
  store.save(CLASS.slice(0, 2));
  const before = { ...storage.items };
  storage.quota = storage.written * 2.2;
  expect(store.save(CLASS.map((child) => described(child, { hat: 'crown' })))).toBe(false);
  expect([storage.items, store.records.value]).toEqual([before, CLASS.slice(0, 2)]);
});

test('play goes on in memory while the storage is full, and is stored once there is room', () => {
  const storage = listedStorage();
  const store = opened(storage);
  store.save([CLASS[0]]);
  storage.quota = 0;
  expect(store.keep([described(CLASS[0], { hat: 'crown' })])).toBe(false);
  store.refresh();
  storage.quota = Infinity;
  store.keep([described(store.records.value[0], { level: 'sums' })]);
  expect(storage.length).toBe(1);
  expect(opened(storage).records.value).toMatchObject([{ hat: 'crown', level: 'sums' }]);
});

test('a damaged entry is kept aside, a later format is left alone, and the others open', () => {
  const storage = listedStorage({ [`${CHILD_KEY}x`]: '{"id":', 'rabbit-race.child-3.x': '{}' });
  opened(storage).save(CLASS);
  expect([opened(storage).records.value, keptAside(storage)]).toEqual([CLASS, ['{"id":']]);
  expect(storage.items['rabbit-race.child-3.x']).toBe('{}');
});
