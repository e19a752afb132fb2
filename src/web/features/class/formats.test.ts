import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadText } from '../../../node/languages.ts';
import { MOTIFS } from '../../../rules/index.ts';
import { madeUpClass } from '../../gallery/class.ts';
import { described, isLiving } from '../../profile/child.ts';
import { merge } from '../../profile/merge.ts';
import { readChildren, writeChildren } from './file.ts';
import { readLink, recordsForLink, writeLink } from './link.ts';

const CLASS = madeUpClass();
const [ZOE] = CLASS;
const sample = (name) => readFileSync(`testdata/formats/${name}`, 'utf8');
const sampleLink = (version) => readLink(sample(`class-link-${version}.txt`).trim().slice(7));
const bare = (record) =>
  isLiving(record) ? { ...record, games: [], tries: {}, learned: [], practised: [] } : record;
const problemOf = (work) => {
  try {
    return work();
  } catch ({ lines }) {
    return loadText('en').shown(lines[0]);
  }
};

test('a file brings back every record whole, and lists only living children under `children`', () => {
  const { children, grownUps, deleted } = JSON.parse(sample('children-2.json'));
  const records = readChildren(sample('children-2.json'));
  expect(records).toEqual([...children, ...grownUps, ...deleted]);
  expect(JSON.parse(writeChildren(records))).toEqual(JSON.parse(sample('children-2.json')));
});

test('a file of version 1 opens whole', () => {
  const { children } = JSON.parse(sample('children-1.json'));
  for (const child of children) delete child.changedAt;
  expect(readChildren(sample('children-1.json'))).toMatchObject(children);
});

test('of two copies of version 1 the later holds, and a change made since holds against both', () => {
  const old = (level, changedAt) =>
    readChildren(
      JSON.stringify({
        format: 'rabbit-race-children/1',
        children: [{ ...ZOE, level, changedAt }],
      }),
    )[0];
  const [early, late] = [old('sums', 1.7e12), old('first', 4e12)];
  expect(merge([early, late])[0].level).toBe('first');
  expect(merge([described(early, { level: 'myself' }), late])[0].level).toBe('myself');
});

test.each([
  ['', 'It is empty.'],
  ['Zoé\nLéo', 'not a file of saved children'],
  ['[]', 'not a file of saved children'],
  [sample('record-1.json'), 'a saved game'],
  [writeChildren(CLASS).slice(0, 900), 'cut short'],
  [writeChildren(CLASS).replace('children/2', 'children/3'), 'later version'],
  [writeChildren([ZOE, { ...ZOE, level: 'expert' }]), 'Child 2 in it is damaged, at “level”'],
  [writeChildren([{ ...ZOE, versions: { name: 1e300 } }]), 'damaged, at “versions”'],
  [writeChildren(madeUpClass(61)), '60 children at most'],
])('a bad file names its cause (%#)', (text, cause) => {
  expect(problemOf(() => readChildren(text))).toContain(cause);
});

test('the sample links open whole, and neither version carries a grown-up', () => {
  expect(sampleLink(1)).toMatchObject({
    game: 'short',
    records: [
      { id: '5c01a9e2', name: 'Zoé', picture: MOTIFS[0], frame: 0, level: 'sums' },
      { id: '0b77d310', name: '', picture: MOTIFS[15], frame: 2, level: 'first' },
    ],
  });
  expect(sampleLink(2)).toEqual({
    game: 'together',
    tablet: { isGroup: false, locked: true },
    records: readChildren(sample('children-2.json'))
      .filter(({ isGrownUp }) => !isGrownUp)
      .map(bare),
  });
});

test('a class of 24 makes a QR code of middling size, and a link that is cut short says so', () => {
  const records = recordsForLink([{ ...ZOE, name: ' 🦄 "ليلى",\\' }, ...CLASS.slice(1)], 0);
  const link = { game: 'together', tablet: { isGroup: false, locked: false }, records };
  const text = writeLink(link);
  expect(text).toMatch(/^[\w-]{1,800}$/);
  expect(readLink(text)).toEqual({ ...link, records: records.map(bare) });
  for (let length = 0; length < text.length; length += 7)
    expect(problemOf(() => readLink(text.slice(0, length)))).toContain('cut short');
});
