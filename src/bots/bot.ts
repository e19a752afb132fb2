import type { Random } from '../random/index.ts';
import type { Choice, RaceView } from '../rules/index.ts';

/** A computer player. It sees what a player sees, and `random` is for its whims, not the dice. */
export type Bot = (view: RaceView, random: Random) => Choice;
