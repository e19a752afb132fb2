// Seeded games between bots, for benchmarks and tests.
import { nearest, type Bot } from '../src/bots/index.ts';
import { botMove, deal, Match } from '../src/match/index.ts';
import { pick, seededRandom, type Random } from '../src/random/index.ts';
import type { GameRecord } from '../src/record/index.ts';
import { GAMES, RABBITS, type GameKind } from '../src/rules/index.ts';

/** A model of a child: it picks dice at random, hops towards the carrot and ignores the gardener. */
export const child: Bot = (view, random) =>
  view.phase === 'roll' ? pick(['one-die', 'two-dice'] as const, random) : nearest(view);

/** The record of one game. Pass `loaded` as `diceOf` to play with unfair dice. */
export function gameBetween(
  bots: readonly Bot[],
  kind: GameKind,
  seed: number,
  diceOf: typeof loaded = (fair) => fair,
): GameRecord {
  const random = seededRandom(seed);
  const players = bots.map((_, seat) => ({ rabbit: RABBITS[seat] }));
  const match: Match = new Match(deal(players, random, undefined, GAMES[kind]), {
    below: (count) => diceOf(random, match.view.turn ?? 0).below(count),
  });
  while (match.view.turn !== null) match.play(botMove(bots[match.view.turn], match.view, random));
  return match.record;
}

/** The first player's dice show their highest roll half the time, and are fair otherwise. */
export function loaded(fair: Random, turn: number): Random {
  return turn === 0 && fair.below(2) === 0 ? { below: (count) => count - 1 } : fair;
}
