// The ends of games, and the rabbits at their burrows by day and by night.
import type { JSX } from 'preact';
import { GAMES, RABBITS, type Action } from '../../rules/index.ts';
import { Home } from '../features/home/Home.tsx';
import { GoodNight } from '../features/night/GoodNight.tsx';
import { describeChild } from '../profile/children.ts';
import { changeRabbit } from '../profile/seating.ts';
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

function wearHats(): void {
  describeChild(idOn('red'), { hat: 'straw' });
  describeChild(idOn('blue'), { hat: 'woolly' });
}

function wakeAll(): void {
  for (const rabbit of RABBITS)
    changeRabbit(rabbit, { role: rabbit === 'purple' ? 'computer' : 'child' });
  wearHats();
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
  hats: after(wearHats, { draw: () => moment(finishedGame(CHILDREN, 3, GAMES.short)) }),

  'home-four': after(wakeAll, { draw: () => <Home /> }),
  night: { draw: () => <GoodNight /> },
  'night-four': after(wakeAll, { draw: () => <GoodNight /> }),
};
