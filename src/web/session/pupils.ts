// The children in a game: who they are, their levels, and what is noted of them.
import { signal } from '@preact/signals';
import { dropParameter, parameter } from '../platform/visit.ts';
import { KEPT, LEVELS, timeAfter, type Child, type Level, type Skill } from '../profile/child.ts';
import { changeChild, childOn, children, homeChildren } from '../profile/children.ts';
import { rememberGame } from '../profile/games.ts';
import type { Lesson } from '../profile/settings.ts';
import type { Game } from './game.ts';

/** A child, as the director needs one. */
export interface Pupil {
  readonly level: Level;
  hasLearned(lesson: Lesson): boolean;
  learn(lesson: Lesson): void;
  note(skill: Skill, rightUnaided: boolean): void;
}

const asked = signal(LEVELS.find((level) => level === parameter('level')));

/** The address wins for this visit, until somebody chooses. */
export const levelOf = (child: Child): Level => asked.value ?? child.level;

export function forgetAskedLevel(): void {
  asked.value = undefined;
  dropParameter('level');
}

/**
 * By player, the child of this device who has that rabbit. In a room the colours are not those of
 * home, so a rabbit is the child's whose name it bears, or else goes to the next child from home.
 */
export function childrenIn({
  seats,
  online,
}: Pick<Game, 'seats' | 'online'>): (Child | undefined)[] {
  if (!online) return seats.map(({ rabbit, mine }) => (mine ? childOn(rabbit) : undefined));
  const left = [...new Set([...homeChildren(), ...children()])];
  const take = (at: number): Child | undefined => (at < 0 ? undefined : left.splice(at, 1)[0]);
  return seats
    .map(({ owned, name }) =>
      owned ? take(left.findIndex((child) => child.name.trim() === name)) : undefined,
    )
    .map((named, player) => named ?? (seats[player].owned ? take(0) : undefined));
}

/** Adds a finished game to the record of each child who played it here. */
export function rememberResult(game: Game): void {
  for (const [player, child] of childrenIn(game).entries())
    if (child) rememberGame(child, game.seats, game.view, player);
}

export function pupilOf(child: Child): Pupil {
  return {
    level: levelOf(child),
    hasLearned: (lesson) => child.learned.includes(lesson),
    learn: (lesson) =>
      changeChild(child.id, ({ learned }) => ({ learned: [...new Set([...learned, lesson])] })),
    note: (skill, right) =>
      changeChild(child.id, ({ tries }) => {
        const before = tries[skill] ?? [];
        const at = timeAfter(before.at(-1));
        return { tries: { ...tries, [skill]: [...before, right ? at : -at].slice(-KEPT.tries) } };
      }),
  };
}
