// The ends of games.
import type { JSX } from 'preact';
import { GAMES, type Action } from '../../rules/index.ts';
import { describeChild } from '../profile/children.ts';
import { after, type Exhibit } from './exhibit.tsx';
import { moment, type Script } from './moment.tsx';
import { CHILDREN, finishedGame, FOUR } from './positions.ts';
import { idOn } from './show-children.ts';

/** Three of the four rabbits share this game's win. */
export const TIE_SEED = 19;

function picnic(until?: Script['until'], ...answers: number[]): Promise<JSX.Element> {
  const record = finishedGame(CHILDREN, 3);
  const last = record.actions.at(-1) as Extract<Action, { type: 'hop' }>;
  return moment(
    { ...record, actions: record.actions.slice(0, -1) },
    { answers: [last.direction, 0, ...answers], until },
  );
}

export const ENDING_EXHIBITS: Record<string, Exhibit> = {
  counting: { draw: () => picnic(({ laid }) => laid?.[1] === 3) },
  more: after(() => describeChild(idOn('blue'), { level: 'sums' }), {
    draw: () => picnic(undefined, 4),
  }),
  present: { draw: () => picnic(), ready: '.end-buttons .round + .round' },
  end: { draw: () => moment(finishedGame(CHILDREN, 3)) },
  tie: { draw: () => moment(finishedGame(FOUR, TIE_SEED)) },

  'together-won': { draw: () => moment(finishedGame(FOUR, 2, GAMES.together)) },
  'together-lost': {
    draw: () => moment(finishedGame(CHILDREN, 2, { ...GAMES.together, stones: 2 })),
  },
  sharing: { draw: () => moment(finishedGame(FOUR, 1, GAMES.short)) },
};
