import { expect, test } from 'vitest';
import { sourceOf } from '../../src/node/languages.ts';
import { compare } from './compare.ts';

const ENGLISH = `
play = Play
word-carrots = { $n } carrots
score = { $who }: { word-carrots }
won = { $count ->
   *[other] { $who } won
  }`;

test.each(['de', 'en', 'fr', 'nl'])('%s is complete and has no mistake', (code) => {
  expect(compare(sourceOf(code), sourceOf('en'))).toEqual({ missing: [], mistakes: [] });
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
