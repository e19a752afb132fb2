import { expect, test } from 'vitest';
import { caseRecord } from '../../test/support/cases.ts';
import { seededRandom } from '../random/index.ts';
import { Match } from './index.ts';

const matchAt = (name) => new Match(caseRecord(name), seededRandom(1));

test('an illegal move changes nothing', () => {
  const match = matchAt('two dice wait for a direction');
  expect(() => match.play('one-die')).toThrow('a hop must follow');
  expect(match.record).toEqual(caseRecord('two dice wait for a direction'));
});

test('taking a hop back keeps its dice', () => {
  const match = matchAt('two dice wait for a direction');
  const before = { view: match.view, record: match.record };
  match.play('clockwise');
  expect(match.lastHopper).toBe(1);
  expect(match.takeBack()).toBe(true);
  expect({ view: match.view, record: match.record }).toEqual(before);
  expect(match.takeBack()).toBe(false);
});

test('a stay is taken back with its hop', () => {
  const match = matchAt('an extra roll can be declined');
  expect(match.takeBack()).toBe(true);
  expect(match.view).toMatchObject({ phase: 'hop', turn: 0 });
});

test('a hop stands once a card is turned or a die is rolled', () => {
  expect(matchAt('a carrot flips the card and moves the goal').takeBack()).toBe(false);
  const match = matchAt('an empty card passes the turn');
  match.play('one-die');
  expect(match.takeBack()).toBe(false);
});
