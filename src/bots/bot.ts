import type { Random } from '../random/index.ts';
import type { Choice, RaceView } from '../rules/index.ts';

/** A computer player. It sees what a player sees. `random` is for its own choices, not for the dice. */
export type Bot = (view: RaceView, random: Random) => Choice;
