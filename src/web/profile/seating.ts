// What somebody chooses for a child. It holds at once, for the game in progress too.
import { RABBITS, type Rabbit } from '../../rules/index.ts';
import { timeAfter, type Child } from './child.ts';
import { changeChild, changeHousehold, childById, childOn } from './children.ts';
import { renameInSavedGame } from './saved-game.ts';
import { changeSeat } from './settings.ts';

/** Runs a change, and gives the saved game the names that it brings. */
export function keepingNames(change: () => void): void {
  const before = RABBITS.map((rabbit) => childOn(rabbit).name);
  change();
  for (const [i, rabbit] of RABBITS.entries()) {
    const { name } = childOn(rabbit);
    if (name !== before[i]) renameInSavedGame(rabbit, name, 'child');
  }
}

export function describeChild(
  id: string,
  change: Partial<Pick<Child, 'picture' | 'frame' | 'name' | 'level'>>,
): void {
  keepingNames(() =>
    changeChild(id, ({ changedAt }) => ({ ...change, changedAt: timeAfter(changedAt) })),
  );
}

/** Gives a rabbit to a child, or to a new one. Two who are both seated swap. */
export function seatChild(rabbit: Rabbit, id = ''): void {
  const wanted = childById(id)?.id ?? '';
  keepingNames(() => {
    changeHousehold(({ seated }) => {
      const other = RABBITS.find((each) => wanted && seated[each] === wanted);
      const swapped = other && { [other]: seated[rabbit] ?? '' };
      return { seated: { ...seated, ...swapped, [rabbit]: wanted } };
    });
    // A name that the computer's rabbit had is not the child's.
    changeSeat(rabbit, { role: 'child', name: '' });
  });
}
