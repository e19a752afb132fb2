// Every screen and moment of the page, each from a state that is handed to it.
import type { JSX } from 'preact';
import { withRules } from '../../record/record.ts';
import { GAMES, type Action } from '../../rules/index.ts';
import type { Showing } from '../director/stage.ts';
import { AddChildren } from '../features/class/AddChildren.tsx';
import { ChildPage } from '../features/class/ChildPage.tsx';
import { ClassPage } from '../features/class/ClassPage.tsx';
import { ShareClass } from '../features/class/ShareClass.tsx';
import { TakeClass } from '../features/class/TakeClass.tsx';
import { writeLink } from '../features/class/link.ts';
import { GardenDialog } from '../features/garden/GardenDialog.tsx';
import { CodeDialog } from '../features/grown-ups/CodeDialog.tsx';
import { ConfirmReplace } from '../features/grown-ups/ConfirmReplace.tsx';
import { Menu } from '../features/grown-ups/Menu.tsx';
import { PrintDialog } from '../features/grown-ups/PrintDialog.tsx';
import { RulesDialog } from '../features/grown-ups/RulesDialog.tsx';
import { SeatDialog } from '../features/grown-ups/SeatDialog.tsx';
import { SettingsDialog } from '../features/grown-ups/SettingsDialog.tsx';
import { Home } from '../features/home/Home.tsx';
import { NoseDialog } from '../features/home/NoseDialog.tsx';
import { WhoPlays } from '../features/home/WhoPlays.tsx';
import { Trouble } from '../features/play/Trouble.tsx';
import { ReviewPage } from '../features/review/ReviewPage.tsx';
import type { Level, Played } from '../profile/child.ts';
import { changeHousehold } from '../profile/children.ts';
import { describeChild } from '../profile/seating.ts';
import { changeSettings, LESSONS } from '../profile/settings.ts';
import { madeUpClass } from './class.ts';
import { overHome, stay, type Exhibit } from './exhibit.tsx';
import { moment, type Script } from './moment.tsx';
import {
  CHILDREN,
  finishedGame,
  FLIP,
  FOUR,
  hop,
  recordOf,
  roll,
  withCarrotsLeft,
} from './positions.ts';
import { ROOM_EXHIBITS } from './rooms.tsx';

const CLASS = madeUpClass();
/** Three of the four rabbits share this game's win. */
const TIE_SEED = 19;

/** With four rabbits and the first game's lessons, as those need the most room. */
const inGame = (actions: Action[], script?: Script): Exhibit => ({
  draw: () => moment(recordOf(actions, FOUR), script),
});
const together = (actions: Action[], script?: Script): Exhibit => ({
  draw: () => moment(withRules(recordOf(actions), GAMES.together), script),
});
const showing = (kind: Showing['scene']['centre']['kind']) => (now: Showing) =>
  now.scene.centre.kind === kind;

/** The same, once something has been stored. */
const after = (prepare: () => void, { draw, ...rest }: Exhibit): Exhibit => ({
  ...rest,
  draw: () => (prepare(), draw()),
});
const atLevel = (level: Level, exhibit: Exhibit): Exhibit =>
  after(() => describeChild('red', { level }), exhibit);
const inClass = (exhibit: Exhibit, children = CLASS): Exhibit =>
  after(
    () => changeHousehold(() => ({ children, seated: { red: CLASS[0].id, blue: CLASS[1].id } })),
    exhibit,
  );
const inGarden = (gifts: number, owed: Played[] = []): Exhibit => {
  const [first, ...others] = madeUpClass(2, gifts);
  const owners = CHILDREN.map(({ rabbit }) => ({ rabbit, id: rabbit }));
  return inClass(overHome(<GardenDialog owners={owners} onClose={stay} />), [
    { ...first, games: [...first.games, ...owed] },
    ...others,
  ]);
};

function midGame(players: typeof FOUR, script?: Script): Exhibit {
  return {
    draw() {
      changeSettings({ learned: [...LESSONS] });
      return moment(withCarrotsLeft(finishedGame(players, 3), 6), script);
    },
  };
}

function picnic(until?: Script['until'], ...answers: number[]): Promise<JSX.Element> {
  const record = finishedGame(CHILDREN, 3);
  const last = record.actions.at(-1) as Extract<Action, { type: 'hop' }>;
  return moment(
    { ...record, actions: record.actions.slice(0, -1) },
    { answers: [last.direction, 0, ...answers], until },
  );
}

export const EXHIBITS: Record<string, Exhibit> = {
  home: { draw: () => <Home /> },
  seat: overHome(<SeatDialog rabbit="red" onClose={stay} />),
  nose: overHome(<NoseDialog onClose={stay} />),
  replace: overHome(
    <ConfirmReplace onConfirm={stay} onClose={stay} />,
    'dialog .button:not(.primary):enabled',
  ),
  menu: overHome(<Menu onClose={stay} />, '.entries'),
  settings: overHome(<SettingsDialog onClose={stay} />),
  rules: overHome(<RulesDialog onClose={stay} />),
  print: overHome(<PrintDialog onClose={stay} />),
  code: overHome(<CodeDialog onClose={stay} />),
  review: overHome(<ReviewPage record={finishedGame(FOUR, TIE_SEED)} onClose={stay} />, '.verdict'),
  figures: {
    ...overHome(<ReviewPage record={finishedGame(FOUR, TIE_SEED)} onClose={stay} />, '.chart'),
    unfolds: true,
  },
  avatars: inClass(overHome(<WhoPlays rabbit="red" onClose={stay} />)),
  garden: inGarden(5),
  gifts: inGarden(1, [{ id: 'owed', at: 9, gift: null }]),
  class: inClass(overHome(<ClassPage onClose={stay} />)),
  'class-add': overHome(<AddChildren onClose={stay} />),
  'class-child': overHome(<ChildPage child={CLASS[2]} onClose={stay} />),
  'class-share': inClass(overHome(<ShareClass onClose={stay} />)),
  'class-take': overHome(
    <TakeClass text={writeLink({ game: 'short', children: CLASS })} onClose={stay} />,
  ),
  trouble: { draw: () => <Trouble place={{ screen: 'game' }} onLeave={stay} /> },

  flip: inGame([]),
  roll: midGame(CHILDREN),
  'roll-four': midGame(FOUR),
  hint: inGame([FLIP], { answers: ['hint'] }),
  hop: inGame([FLIP, roll(1, 2)]),
  hopping: inGame([FLIP, roll(3, 2)], {
    answers: ['clockwise'],
    until: ({ scene }) => scene.count === 4,
  }),
  'near-miss': {
    draw() {
      changeSettings({ learned: [...LESSONS] });
      return inGame([FLIP, roll(2, 2)], { answers: ['clockwise'] }).draw();
    },
  },
  first: atLevel('first', inGame([FLIP])),
  count: atLevel('myself', inGame([FLIP, roll(3, 3)])),
  sum: atLevel('sums', inGame([FLIP, roll(2, 3)])),
  'sum-again': atLevel('sums', together([FLIP, roll(2, 3)], { answers: [4, 6] })),
  land: atLevel('sums', inGame([FLIP, roll(2, 3)], { answers: [5] })),
  friends: inGame([FLIP, roll(1), hop(), roll(1)], {
    answers: ['clockwise'],
    until: showing('again'),
  }),
  'extra-roll': inGame([FLIP, roll(1), hop(), roll(1), hop()]),
  carrot: inGame([FLIP, roll(3)], { answers: ['clockwise'], until: showing('carrot') }),
  turn: inGame([FLIP, roll(3)], { answers: ['clockwise'] }),
  twin: inGame([FLIP, roll(3)], { answers: ['clockwise', 3] }),
  found: inGame([FLIP, roll(3)], {
    answers: ['clockwise', 3, 6],
    until: ({ scene }) => scene.goal === 6,
  }),
  lucky: inGame([FLIP, roll(3, 3), hop(), roll(3)], {
    answers: ['clockwise', 3, 6],
    until: showing('lucky'),
  }),
  counting: { draw: () => picnic(({ laid }) => laid?.[1] === 3) },
  more: after(() => describeChild('blue', { level: 'sums' }), { draw: () => picnic(undefined, 4) }),
  present: { draw: () => picnic(), ready: '.end-buttons .round + .round' },
  end: { draw: () => moment(finishedGame(CHILDREN, 3)) },
  tie: { draw: () => moment(finishedGame(FOUR, TIE_SEED)) },

  together: together([FLIP, roll(1), hop(), roll(2), hop(), roll(1)]),
  'together-roll': {
    draw: () => moment(withCarrotsLeft(finishedGame(FOUR, 2, GAMES.together), 4)),
  },
  'together-hint': together([FLIP, roll(1), hop(), roll(3, 3), hop(), roll(1)], {
    answers: ['hint'],
  }),
  gardener: together([FLIP, roll(1), hop(), roll(2), hop(), roll(1)], {
    answers: ['anticlockwise'],
    until: ({ scene }) => scene.gardener === 1,
  }),
  'together-won': { draw: () => moment(finishedGame(FOUR, 2, GAMES.together)) },
  'together-lost': {
    draw: () => moment(finishedGame(CHILDREN, 2, { ...GAMES.together, stones: 2 })),
  },
  sharing: { draw: () => moment(finishedGame(FOUR, 1, GAMES.short)) },

  ...ROOM_EXHIBITS,
};
