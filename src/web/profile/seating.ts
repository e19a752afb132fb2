// What somebody chooses for a child. It holds at once, for the game in progress too.
import { RABBITS, type Rabbit } from '../../rules/index.ts';
import { timeAfter, type Child } from './child.ts';
import { changeChild, changeHousehold, childById, homePlayers } from './children.ts';
import { changePlayers } from './saved-game.ts';
import { changeSeat, type SeatSettings } from './settings.ts';

/** Runs a change at home, and makes the same change to the players of the game in progress. */
export function inSavedGameToo(change: () => void): void {
  const before = homePlayers().map((player) => JSON.stringify(player));
  change();
  changePlayers(homePlayers().filter((player) => !before.includes(JSON.stringify(player))));
}

/** Changes whether a rabbit sleeps or is the computer's, and the computer's name and strength. */
export function changeRabbit(rabbit: Rabbit, change: Partial<SeatSettings>): void {
  inSavedGameToo(() => changeSeat(rabbit, change));
}

export function describeChild(
  id: string,
  change: Partial<Pick<Child, 'picture' | 'frame' | 'name' | 'level'>>,
): void {
  inSavedGameToo(() =>
    changeChild(id, ({ changedAt }) => ({ ...change, changedAt: timeAfter(changedAt) })),
  );
}

/** Gives a rabbit to a child, or to a new one. Two who are both seated swap. */
export function seatChild(rabbit: Rabbit, id = ''): void {
  const wanted = childById(id)?.id ?? '';
  inSavedGameToo(() => {
    changeHousehold(({ seated }) => {
      const other = RABBITS.find((each) => wanted && seated[each] === wanted);
      const swapped = other && { [other]: seated[rabbit] ?? '' };
      return { seated: { ...seated, ...swapped, [rabbit]: wanted } };
    });
    // A name that the computer's rabbit had is not the child's.
    changeSeat(rabbit, { role: 'child', name: '' });
  });
}
