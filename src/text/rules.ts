import type { GAMES } from '../rules/index.ts';
import type { Key, Line } from './line.ts';

type Rule = Key extends infer Id ? (Id extends `rules-${infer Name}` ? Name : never) : never;

/** A rule's sentence, with the numbers of the game that it speaks of. No language holds them. */
export function ruleLine(rule: Rule, games: typeof GAMES): Line {
  const { carrots } = rule === 'short' || rule === 'together' ? games[rule] : games.whole;
  return { id: `rules-${rule}`, args: { n: carrots, stones: games.together.stones } };
}
