// The pictures by which people know themselves. Children are stored with these names, and links
// carry their places in the lists, so add new ones at the end and change none. The lists are apart
// from the drawings, which are no part of the first load.
import type { Motif } from '../../rules/index.ts';

/**
 * In the order in which they are given out, so that neighbours differ in colour and in kind. The
 * last three are also used as insults, so a class of 30 is not given them unasked.
 */
// prettier-ignore
export const CHILD_PICTURES = [
  'lion', 'whale', 'car', 'unicorn', 'dinosaur', 'icecream', 'rocket', 'panda', 'sun',
  'octopus', 'tractor', 'castle', 'rainbow', 'penguin', 'banana', 'train', 'crab', 'elephant',
  'watermelon', 'boat', 'pizza', 'umbrella', 'fish', 'snowman', 'cherries', 'giraffe', 'plane',
  'cake', 'bicycle', 'guitar', 'boot', 'key', 'snake', 'cow', 'monkey', 'pig',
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
