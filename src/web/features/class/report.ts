// What happened in a child's games. It is no diagnosis, and changes nothing by itself.
import { line, type Line } from '../../../text/line.ts';
import { KEPT, LEVELS, SUMS, type Child, type Level, type Skill } from '../../profile/child.ts';

/** With fewer tries than these, nothing is said of a skill, and no level is suggested. */
export const ENOUGH = { toTell: 5, toSuggest: 10 } as const;
const NEARLY_ALWAYS = 0.8;

/** What a child does at each level that the next one builds on. */
const SHOWN_BY: Partial<Record<Level, Skill>> = { first: 'way', guided: 'dice', myself: 'hops' };

export interface Tally {
  readonly right: number;
  readonly tries: number;
}

export function tallyOf({ tries }: Child, skill: Skill): Tally {
  const times = tries[skill] ?? [];
  return { right: times.filter((time) => time > 0).length, tries: times.length };
}

export interface Advice {
  readonly words: Line;
  readonly next?: Level;
}

export function adviceFor(child: Child): Advice {
  const skill = SHOWN_BY[child.level];
  if (!skill) return { words: line('class-top-level') };
  const { right, tries } = tallyOf(child, skill);
  if (tries < ENOUGH.toSuggest) return { words: line('class-too-early') };
  if (right < NEARLY_ALWAYS * tries) return { words: line('class-stay') };
  return { words: line('class-ready', { skill }), next: LEVELS[LEVELS.indexOf(child.level) + 1] };
}

export function skillName(skill: Skill): Line {
  if (!SUMS.some((sum) => sum === skill)) return line('class-skill', { skill });
  return line('class-sum', { a: skill[0], b: skill[2] });
}

/** Older games are not kept, so the count stops there. */
export const gamesOf = ({ games }: Child): string =>
  `${games.length}${games.length >= KEPT.games ? '+' : ''}`;
