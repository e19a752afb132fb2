import { shuffled, type Random } from '../random/index.ts';
import { FORMAT, type GameRecord, type Player } from '../record/record.ts';
import { loopOfCards, MOTIFS, type Card } from '../rules/index.ts';

/** One loop through all motifs, laid out in a random order. */
export function dealCards(random: Random): Card[] {
  return shuffled(loopOfCards(shuffled(MOTIFS, random)), random);
}

/** The record of a new game. Without `first`, the first player is drawn. */
export function deal(players: readonly Player[], random: Random, first?: number): GameRecord {
  const cards = dealCards(random);
  return {
    format: FORMAT,
    players,
    cards,
    first: first ?? random.below(players.length),
    actions: [],
  };
}
