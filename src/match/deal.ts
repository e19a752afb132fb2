import { shuffled, type Random } from '../random/index.ts';
import { FORMAT, withRules, type GameRecord, type Player } from '../record/record.ts';
import { loopOfCards, MOTIFS, type Card, type Rules } from '../rules/index.ts';

/** One loop through all motifs, laid out in a random order. */
export function dealCards(random: Random): Card[] {
  return shuffled(loopOfCards(shuffled(MOTIFS, random)), random);
}

/** The record of a new game. Without `first`, the first player is drawn. */
export function deal(
  players: readonly Player[],
  random: Random,
  first?: number,
  rules?: Rules,
): GameRecord {
  const cards = dealCards(random);
  const record: GameRecord = {
    format: FORMAT,
    players,
    cards,
    first: first ?? random.below(players.length),
    actions: [],
  };
  return withRules(record, rules);
}
