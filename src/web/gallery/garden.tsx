// A child's own garden.
import { GardenDialog } from '../features/garden/GardenDialog.tsx';
import type { Played } from '../profile/child.ts';
import { madeUpClass } from './class.ts';
import { overHome, stay, type Exhibit } from './exhibit.tsx';
import { CHILDREN } from './positions.ts';
import { inClass } from './children.tsx';
import { idOn } from './show-children.ts';

const inGarden = (gifts: number, owed: Played[] = []): Exhibit => {
  const [first, ...others] = madeUpClass(2, gifts);
  const owners = CHILDREN.map(({ rabbit }) => ({ rabbit, id: idOn(rabbit) }));
  return inClass(overHome(<GardenDialog owners={owners} onClose={stay} />), [
    { ...first, games: [...first.games, ...owed] },
    ...others,
  ]);
};

export const GARDEN_EXHIBITS: Record<string, Exhibit> = {
  garden: inGarden(5),
  gifts: inGarden(1, [{ id: 'owed', at: 9, gift: null }]),
};
