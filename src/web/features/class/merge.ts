// Games and tries are sets, and the rest goes by its time, so taking in the same children twice changes nothing.
import { line } from '../../../text/line.ts';
import {
  freeAvatar,
  isSameAvatar,
  KEPT,
  MOST_CHILDREN,
  newChild,
  newId,
  type Child,
  type Level,
  type Played,
} from '../../profile/child.ts';
import { changeHousehold } from '../../profile/children.ts';
import { keptGames } from '../../profile/games.ts';
import { forgetName } from '../../profile/saved-game.ts';
import { inSavedGameToo } from '../../profile/seating.ts';
import { Problem } from './problem.ts';

function mergeChild(ours: Child, theirs: Child): Child {
  const games = new Map<string, Played>();
  const chosenAt = (game?: Played): number => game?.gift?.at ?? 0;
  for (const game of [...ours.games, ...theirs.games])
    if (!games.has(game.id) || chosenAt(game) > chosenAt(games.get(game.id)))
      games.set(game.id, game);
  const tries = Object.keys({ ...ours.tries, ...theirs.tries }).map((skill) => {
    const all = [ours, theirs].flatMap((child) =>
      Object.hasOwn(child.tries, skill) ? child.tries[skill] : [],
    );
    return [
      skill,
      [...new Set(all)].sort((a, b) => Math.abs(a) - Math.abs(b)).slice(-KEPT.tries),
    ] as const;
  });
  return {
    ...(theirs.changedAt > ours.changedAt ? theirs : ours),
    learned: [...new Set([...ours.learned, ...theirs.learned])],
    games: keptGames([...games.values()]),
    tries: Object.fromEntries(tries),
  };
}

/** Of two children with one avatar, the one who comes in keeps it, so that it is the same on every tablet. Throws `Problem`. */
export function merged(ours: readonly Child[], theirs: readonly Child[]): Child[] {
  const all = new Map(ours.map((child) => [child.id, child]));
  for (const child of theirs) {
    all.set(child.id, mergeChild(all.get(child.id) ?? child, child));
    if (all.size > MOST_CHILDREN) throw new Problem(line('class-too-many', { n: MOST_CHILDREN }));
  }
  const pegged: Child[] = [];
  for (const id of new Set([...theirs, ...ours].map((child) => child.id))) {
    const child = all.get(id) as Child;
    const isTaken = pegged.some((other) => isSameAvatar(child, other));
    if (isTaken) all.set(id, { ...child, ...freeAvatar([...all.values()], child.picture) });
    else pegged.push(child);
  }
  return [...all.values()];
}

/** Those of a list whom the device does not have yet. Two of one name are two children. */
export function unknownNames(names: readonly string[], known: readonly Child[]): string[] {
  const left = known.map(({ name }) => name.trim());
  return names.filter((name) => !left.includes(name) || !left.splice(left.indexOf(name), 1));
}

export function childrenNamed(
  names: readonly string[],
  level: Level,
  known: readonly Child[],
): Child[] {
  const made: Child[] = [];
  for (const name of names)
    made.push(newChild(newId(), freeAvatar([...known, ...made]), name, level));
  return made;
}

/** Throws `Problem`, and has then changed nothing. */
export function takeIn(theirs: readonly Child[]): void {
  inSavedGameToo(() => changeHousehold(({ children }) => ({ children: merged(children, theirs) })));
}

export function deleteChildren(gone: readonly Child[]): void {
  const stays = (id: string): boolean => !gone.some((child) => child.id === id);
  inSavedGameToo(() =>
    changeHousehold(({ children, seated }) => ({
      children: children.filter(({ id }) => stays(id)),
      seated: Object.fromEntries(Object.entries(seated).filter(([, id]) => stays(id))),
    })),
  );
  for (const { name } of gone) forgetName(name);
}
