// Every screen and moment of the page, each from a state that is handed to it.
import { CodeDialog } from '../features/grown-ups/CodeDialog.tsx';
import { ConfirmReplace } from '../features/grown-ups/ConfirmReplace.tsx';
import { Menu } from '../features/grown-ups/Menu.tsx';
import { PrintDialog } from '../features/grown-ups/PrintDialog.tsx';
import { RulesDialog } from '../features/grown-ups/RulesDialog.tsx';
import { SettingsDialog } from '../features/grown-ups/SettingsDialog.tsx';
import { Home } from '../features/home/Home.tsx';
import { NoseDialog } from '../features/home/NoseDialog.tsx';
import { InstallDialog } from '../features/install/InstallDialog.tsx';
import { Trouble } from '../features/play/Trouble.tsx';
import { ReviewPage } from '../features/review/ReviewPage.tsx';
import { overHome, stay, type Exhibit } from './exhibit.tsx';
import { finishedGame, FOUR } from './positions.ts';
import { ROOM_EXHIBITS } from './rooms.tsx';
import { BOARD_EXHIBITS } from './board.tsx';
import { CHILDREN_EXHIBITS } from './children.tsx';
import { Drawings } from './drawings.tsx';
import { ENDING_EXHIBITS, TIE_SEED } from './ending.tsx';
import { GARDEN_EXHIBITS } from './garden.tsx';
import { LIST_EXHIBITS } from './lists.tsx';

export const EXHIBITS: Record<string, Exhibit> = {
  home: { draw: () => <Home /> },
  install: overHome(<InstallDialog browser="ios" onClose={stay} />),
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
  trouble: { draw: () => <Trouble place={{ screen: 'game' }} onLeave={stay} /> },

  drawings: { draw: () => <Drawings /> },

  ...BOARD_EXHIBITS,
  ...ENDING_EXHIBITS,
  ...GARDEN_EXHIBITS,
  ...CHILDREN_EXHIBITS,
  ...LIST_EXHIBITS,
  ...ROOM_EXHIBITS,
};
