// The pictures by which people know themselves. These names are stored, so none may be removed or
// changed. The lists are apart from the drawings, which are no part of the first load.
import type { Motif } from '../../rules/index.ts';

/** In the order in which they are given out, so that neighbours differ in colour and in kind. */
// prettier-ignore
export const CHILD_PICTURES = [
  'lion', 'whale', 'car', 'unicorn', 'dinosaur', 'icecream', 'rocket', 'panda', 'sun',
  'octopus', 'tractor', 'pig', 'rainbow', 'penguin', 'banana', 'train', 'crab', 'elephant',
  'watermelon', 'boat', 'monkey', 'umbrella', 'fish', 'snowman', 'cherries', 'giraffe', 'plane',
  'cake', 'snake', 'guitar', 'cow', 'bicycle', 'pizza', 'castle', 'boot', 'key',
] as const;

// prettier-ignore
export const GROWN_UP_PICTURES = [
  'grandma-bun', 'grandpa-moustache', 'woman-long-hair', 'man-beard',
  'grandma-curls', 'grandpa-cap', 'woman-scarf', 'man-glasses',
] as const;

export type ChildPicture = (typeof CHILD_PICTURES)[number];
export type GrownUpPicture = (typeof GROWN_UP_PICTURES)[number];

/** Children from earlier releases have a card's motif, and keep it. */
export type Avatar = ChildPicture | GrownUpPicture | Motif;
