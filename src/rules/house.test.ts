import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cases } from '../../test/support/cases.ts';
import { checkedGame, EVERY_RULES } from '../../test/support/invariants.ts';
import { deal } from '../index.ts';
import { replay, withRules, writeRecord } from '../record/index.ts';
import { readRecord } from '../record/read.ts';
import { endingEarly, pileOf, view } from './index.ts';

const TWO = [{ rabbit: 'red' }, { rabbit: 'blue' }];

test.each(cases('house-rules'))('$name', ({ record, expect: expected }) => {
  const table = view(replay(readRecord(JSON.stringify(record))));
  expect({ ...table, pile: pileOf(table), gardener: table.gardener ?? null }).toMatchObject(
    expected,
  );
});

test('every pile, with every path and with none, keeps the invariants, ends and replays', () => {
  EVERY_RULES.forEach((rules, i) => checkedGame(rules, i, 2 + (i % 3)));
});

test('ending early changes nothing of the position, and leaves one carrot', () => {
  const kinds = fc.constantFrom({ carrots: 15 }, { carrots: 5 }, { carrots: 10, stones: 10 });
  const cut = fc.property(kinds, fc.integer(), fc.nat(200), (rules, seed, length) => {
    const { record, table } = checkedGame(rules, seed, 3, length);
    fc.pre(table.phase !== 'over');
    const after = view(replay(readRecord(writeRecord(withRules(record, endingEarly(table))))));
    expect({ ...after, rules: table.rules }).toEqual(table);
    expect([pileOf(after), after.rules?.stones]).toEqual([1, rules.stones]);
  });
  fc.assert(cut, { numRuns: 200, seed: 4398 });
});

test('a whole game is still written in the first format, and the others in the second', () => {
  const head = (rules) =>
    (({ format, rules }) => ({ format, rules }))(
      JSON.parse(writeRecord(deal(TWO, undefined, rules))),
    );
  for (const whole of [undefined, 'whole', { carrots: 15 }])
    expect(head(whole)).toEqual({ format: 'rabbit-race/1' });
  expect(head('short')).toEqual({ format: 'rabbit-race/2', rules: { carrots: 5 } });
  expect(head('together')).toEqual({ format: 'rabbit-race/2', rules: { carrots: 10, stones: 10 } });
  expect(() => deal(TWO, undefined, 'long')).toThrow('short, whole, together');
  expect(() => deal(TWO, { carrots: 5 })).toThrow('rules third');
  expect(() => deal(TWO, undefined, { carrots: 16 })).toThrow('from 1 to 15, not 16');
});

test('the sample of the second format opens whole', () => {
  const text = readFileSync('testdata/formats/record-2.json', 'utf8');
  expect(writeRecord(readRecord(text))).toBe(text);
});

test.each([
  [2, { carrots: 0 }, '"rules": "carrots" is a whole number from 1 to 15, not 0'],
  [2, { carrots: 16 }, 'from 1 to 15, not 16'],
  [2, { carrots: 2.5 }, 'not 2.5'],
  [2, { carrots: 5, stones: 0 }, '"stones" is a whole number from 1 to 20, not 0'],
  [2, { carrots: 5, stones: 21 }, 'from 1 to 20, not 21'],
  [2, { stones: 5 }, '"rules", "carrots": expected a number, but it is missing'],
  [2, { carrots: 5, ravens: 1 }, '"rules": unknown key "ravens"'],
  [2, undefined, '"rules": they are missing'],
  [1, { carrots: 5 }, 'a record with rules has the format "rabbit-race/2"'],
])('format %i with the rules %j is refused', (format, rules, cause) => {
  const text = JSON.stringify({ ...deal(TWO), format: `rabbit-race/${format}`, rules });
  expect(() => readRecord(text)).toThrow(
    expect.objectContaining({ code: 'rules', message: expect.stringContaining(cause) }),
  );
});
