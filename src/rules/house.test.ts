import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cases } from '../../test/support/cases.ts';
import { deal } from '../index.ts';
import { pick, seededRandom } from '../random/index.ts';
import { opening, readRecord, replay, withRules, writeRecord } from '../record/index.ts';
import {
  apply,
  CARROTS,
  endingEarly,
  legalActions,
  MAX_STONES,
  pileOf,
  RABBITS,
  view,
} from './index.ts';

const TWO = [{ rabbit: 'red' }, { rabbit: 'blue' }];
const upTo = (most) => Array.from({ length: most }, (_, i) => i + 1);

test.each(cases('house-rules'))('$name', ({ record, expect: expected }) => {
  const table = view(replay(readRecord(JSON.stringify(record))));
  expect({ ...table, pile: pileOf(table), gardener: table.gardener ?? null }).toMatchObject(
    expected,
  );
});

function fault(before, { state: { table }, events }, { carrots, stones }) {
  const hop = events.find(({ type }) => type === 'hopped');
  const alone = hop && before.flipped.includes(hop.to) && !before.positions.includes(hop.to);
  const walked = stones === undefined ? undefined : before.gardener + Number(Boolean(alone));
  const pile = carrots - table.carrots.reduce((a, b) => a + b);
  if (table.gardener !== walked) return 'the gardener is out of step';
  if (table.flipped.length !== carrots - pile + 1) return 'cards and carrots are out of step';
  if ((table.phase === 'over') !== (pile === 0 || (stones !== undefined && walked === stones)))
    return 'wrong end';
  if (table.phase !== 'over')
    return table.flipped.includes(table.goal) || table.positions.includes(table.goal)
      ? 'a bad goal'
      : null;
  if (table.goal !== null || table.turn !== null) return 'a goal or a turn after the end';
  const wins = (count) =>
    stones === undefined ? count === Math.max(...table.carrots) : pile === 0;
  return String(table.winners) ===
    String([...table.carrots.keys()].filter((i) => wins(table.carrots[i])))
    ? null
    : 'wrong winners';
}

/** Plays at random until the end or `stop`, and checks every step. */
function played(rules, seed, players, stop = () => false) {
  const random = seededRandom(seed);
  const record = {
    ...deal(
      RABBITS.slice(0, players).map((rabbit) => ({ rabbit })),
      random,
      rules,
    ),
    actions: [],
  };
  let state = opening(record);
  while (state.table.phase !== 'over' && !stop(record)) {
    const action = pick(legalActions(state.table), random);
    const step = apply(state, action);
    const found = fault(state.table, step, rules);
    if (found) throw new Error(`${found} with ${JSON.stringify(rules)}`);
    record.actions.push(action);
    state = step.state;
  }
  return { record, table: state.table };
}

test('every pile, with every path and with none, keeps the invariants, ends and replays', () => {
  const all = upTo(CARROTS).flatMap((carrots) => [
    { carrots },
    ...upTo(MAX_STONES).map((stones) => ({ carrots, stones })),
  ]);
  const games = fc.property(fc.integer(), fc.integer({ min: 2, max: 4 }), (seed, players) => {
    for (const [i, rules] of all.entries()) {
      const { record, table } = played(rules, (seed + i) | 0, players);
      expect(JSON.stringify(view(replay(readRecord(writeRecord(record)))))).toBe(
        JSON.stringify(table),
      );
    }
  });
  fc.assert(games, { numRuns: 6, seed: 4398 });
});

test('ending early changes nothing of the position, and leaves one carrot', () => {
  const kinds = fc.constantFrom({ carrots: 15 }, { carrots: 5 }, { carrots: 10, stones: 10 });
  const cut = fc.property(kinds, fc.integer(), fc.nat(200), (rules, seed, length) => {
    const { record, table } = played(rules, seed, 3, ({ actions }) => actions.length >= length);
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
