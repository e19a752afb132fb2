import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { loadText } from '../../../node/languages.ts';
import { madeUpClass } from '../../gallery/class.ts';
import { KEPT } from '../../profile/child.ts';
import { csvOf } from './csv.ts';
import { readChildren, writeChildren } from './file.ts';
import { readLink, writeLink } from './link.ts';
import { childrenNamed, merged, unknownNames } from './merge.ts';
import { adviceFor, gamesOf, tallyOf } from './report.ts';

const CLASS = madeUpClass();
const [ZOE] = CLASS;
const bytes = (text) => new TextEncoder().encode(text);
const problemOf = (work) => {
  try {
    return work();
  } catch ({ lines }) {
    return loadText('en').shown(lines[0]);
  }
};
const pegsOf = (children) => new Set(children.map(({ picture, frame }) => picture + frame));

test('a file brings back every child whole, and so does the sample of version 1', () => {
  expect(readChildren(bytes(writeChildren(CLASS)))).toEqual(CLASS);
  const sample = readFileSync('testdata/formats/children-1.json');
  expect(readChildren(sample)).toEqual(JSON.parse(sample).children);
});

test.each([
  ['', 'It is empty.'],
  ['Zoé\nLéo', 'not a file of saved children'],
  ['[]', 'not a file of saved children'],
  [readFileSync('testdata/formats/record-1.json', 'utf8'), 'a saved game'],
  [writeChildren(CLASS).slice(0, 900), 'cut short'],
  [writeChildren(CLASS).replace('children/1', 'children/2'), 'later version'],
  [writeChildren([ZOE, { ...ZOE, level: 'expert' }]), 'Child 2 in it is damaged, at “level”'],
  [writeChildren(madeUpClass(61)), '60 children at most'],
])('a bad file names its cause (%#)', (text, cause) => {
  expect(problemOf(() => readChildren(bytes(text)))).toContain(cause);
});

test('tablets are merged in any order, and a file that is opened twice counts once', () => {
  const gift = { kind: 'cat', x: 1, y: 2, at: 50 };
  const one = {
    ...ZOE,
    games: [{ id: 'a', at: 10, gift: null }],
    tries: { die: [10, -30] },
    learned: ['hop'],
  };
  const two = {
    ...ZOE,
    level: 'sums',
    changedAt: 9,
    games: [
      { id: 'a', at: 10, gift },
      { id: 'b', at: 20, gift: null },
    ],
    tries: { die: [10, 20], twin: [5] },
    learned: ['hop'],
  };
  const both = { ...two, tries: { die: [10, 20, -30], twin: [5] } };
  expect(merged([one], [two])).toEqual([both]);
  expect(merged([two], [one])).toEqual([both]);
  expect(merged([both], [one, two, two])).toEqual([both]);
});

test('history stays bounded, and the latest is kept', () => {
  const many = (from) => Array.from({ length: 250 }, (_, i) => from + 2 * i);
  const copy = (from) => ({
    ...ZOE,
    games: many(from).map((at) => ({ id: `${at}`, at, gift: null })),
    tries: { die: many(from) },
  });
  const [child] = merged([copy(1)], [copy(2)]);
  expect([gamesOf(child), child.games.at(-1).at, child.tries.die.at(-1)]).toEqual([
    '300+',
    500,
    500,
  ]);
  expect(child.games.filter((game) => 'gift' in game)).toHaveLength(KEPT.gifts);
  expect(tallyOf(child, 'die')).toEqual({ right: KEPT.tries, tries: KEPT.tries });
});

test('sixty children all have different avatars, those who come in keep theirs, and one more is refused', () => {
  const ours = childrenNamed(Array(36).fill(''), 'guided', []);
  const all = merged(ours, CLASS);
  expect(pegsOf(all).size).toBe(60);
  expect(all.slice(36)).toEqual(CLASS);
  expect(problemOf(() => merged(all, childrenNamed([''], 'first', [])))).toContain('60');
});

test('a list that is pasted again adds only those who are missing', () => {
  expect(unknownNames(['Zoé', 'Ana', 'Zoé', 'Léo'], CLASS)).toEqual(['Ana', 'Zoé']);
});

test('the link carries children, levels and game but no history, in a QR code of middling size', () => {
  const children = [...CLASS.slice(1), { ...ZOE, name: '🦄 "ليلى"\\' }];
  const text = writeLink({ game: 'together', children }, 7);
  expect(text).toMatch(/^[\w-]{1,700}$/);
  const bare = children.map((child) => ({ ...child, changedAt: 7, games: [], tries: {} }));
  expect(readLink(text)).toEqual({ game: 'together', children: bare });
  expect(merged(CLASS, bare)[1]).toEqual({ ...CLASS[1], changedAt: 7 });
  for (let length = 0; length < text.length; length += 7)
    expect(problemOf(() => readLink(text.slice(0, length)))).toContain('cut short');
});

test.each([
  ['first', { way: Array(9).fill(1) }, 'class-too-early', undefined],
  ['first', { way: [...Array(8).fill(1), -1, -1] }, 'class-ready', 'guided'],
  ['guided', { dice: [...Array(7).fill(1), -1, -1, -1] }, 'class-stay', undefined],
  ['myself', { hops: Array(12).fill(1) }, 'class-ready', 'sums'],
  ['sums', {}, 'class-top-level', undefined],
])('the advice at %s (%#)', (level, tries, id, next) => {
  const advice = adviceFor({ ...ZOE, level, tries });
  expect([advice.words.id, advice.next]).toEqual([id, next]);
});

test.each([
  ['fr', 'fr-FR', ';'],
  ['de', 'de-DE', ';'],
  ['en', 'de-DE', ';'],
  ['en', 'en-GB', ','],
])('the table in %s on a device in %s', (language, locale, delimiter) => {
  const names = ['=1+1', '+33', '@a', '-b', '1-2', '=a\nb', 'Zoé; "Z", 2'];
  const csv = csvOf(
    names.map((name) => ({ ...ZOE, name })),
    loadText(language),
    locale,
  );
  expect(csv[0]).toBe('\ufeff');
  const [header, ...rows] = Papa.parse(csv.slice(1).trimEnd(), { delimiter }).data;
  expect(header).toHaveLength(27);
  expect(header.filter((cell) => /^['\d]/.test(cell))).toEqual([]);
  expect(rows.map(([name]) => name)).toEqual([
    ...names.slice(0, -1).map((name) => `'${name}`),
    names.at(-1),
  ]);
  expect(rows.flatMap((row) => row.slice(4)).filter((cell) => !/^\d+$/.test(cell))).toEqual([]);
});
