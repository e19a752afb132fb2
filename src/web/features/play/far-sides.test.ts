import { expect, test } from 'vitest';
import { farSides } from './far-sides.ts';

const sides = (flags) => flags.map((isFar) => (isFar ? 'far' : 'near')).join(' ');

test.each([
  ['two children', [true, true], 'near far', 'near far'],
  ['four children', [true, true, true, true], 'near far near far', 'near far near far'],
  ['one child and the computer', [false, true], 'near near', 'near near'],
  ['the computer between two children', [true, false, true], 'near near far', 'near near far'],
  [
    'the computer after the far child',
    [false, true, true, false],
    'near near far near',
    'far near far far',
  ],
  ['a tablet that does not lie flat', [false, false], 'near near', 'near near'],
])('%s', (_name, isHere, baskets, steps) => {
  const { far, faces } = farSides(isHere);
  expect([sides(far), sides(faces)]).toEqual([baskets, steps]);
});
