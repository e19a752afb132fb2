import { expect, test } from 'vitest';
import { sourceOf } from '../../src/node/languages.ts';
import { compare, describeMissing } from './compare.ts';

const ENGLISH = `
play = Play
word-carrots = { $n } carrots
score = { $who }: { word-carrots }
won = { $count ->
   *[other] { $who } won
  }`;

test('what a new language lacks is a readable list, with the child’s lines first', () => {
  const { missing } = compare('title = Гра', sourceOf('en'));
  const lines = describeMissing('uk', missing).split('\n');
  expect(lines[1]).toMatch(/^ {2}child\.ftl: .* and \d+ more$/);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(140);
});

test('missing keys are listed; helpers, terms and plurals are a language’s own affair', () => {
  const own = '-game = Gra\nword-x = { $who }\nwon = { word-x }, { -game }';
  expect(compare(own, ENGLISH)).toEqual({ missing: ['play', 'score'], mistakes: [] });
});

test.each([
  ['play = Graj, { $who }', 'play has no variable $who'],
  ['play = Graj\n  .or = { $kto }', 'play has no variable $kto'],
  ['score = { $who }', 'score leaves out $n'],
  ['score = { $who } { word-carrots }', 'score refers to word-carrots, which is not in this file'],
  ['plai = Graj', 'plai is not in the English file'],
  ['play = { Graj', '"play = { Graj" cannot be read'],
])('%s is a mistake', (own, mistake) => {
  expect(compare(own, ENGLISH).mistakes).toEqual([expect.stringContaining(mistake)]);
});
