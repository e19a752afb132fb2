import { isTogether, sumOf, type View } from '../rules/index.ts';
import type { Decision } from './decisions.ts';
import type { Fairness } from './fairness.ts';
import type { Fortune } from './fortune.ts';
import type { Moment } from './moments.ts';

export type Cause = 'luck' | 'choices' | 'both';

export interface Care {
  /** Those made while this player's result was open. */
  readonly choices: number;
  /** Those of them that were the best or nearly so. */
  readonly goodChoices: number;
}

/** The review's plain answers. */
export interface Verdict {
  /** In an unfinished game, what has counted so far. */
  readonly decidedBy: Cause;
  /** Empty until the end, and if the gardener came first. */
  readonly winners: readonly number[];
  readonly players: readonly (Care & Fortune)[];
  readonly moments: readonly Moment[];
  readonly dice: Fairness;
}

/** What luck and everyone's choices did to a player's winning chance, and how that player chose. */
interface Standing extends Care {
  readonly luck: number;
  readonly skill: number;
}

/** In standard errors. */
const CLEARLY = 1.8;
/** Friends with this share of good choices, who needed `little` luck, won by their care. */
const CAREFUL = 0.9;
const NEEDED = { little: 0.1, much: 0.5 };
/** Choices that changed a winning chance by less are nothing to speak of. */
const NOTABLE = 0.05;

export function careOf(decisions: readonly Decision[], player: number): Care {
  const own = decisions.filter(({ view }) => view.turn === player);
  return { choices: own.length, goodChoices: own.filter(({ good }) => good).length };
}

export function causeOf(end: View, players: readonly Standing[]): Cause {
  return isTogether(end) ? causeTogether(end, players) : causeOfRace(end, players);
}

/** The best choices nearly always beat the gardener, so a win needs only the luck that slips call for. */
function causeTogether({ winners }: View, players: readonly Standing[]): Cause {
  const [{ luck, skill }] = players;
  if (winners.length === 0) {
    if (-skill < Math.max(NOTABLE, Math.abs(luck) / 2)) return 'luck';
    return skill < 2 * luck ? 'choices' : 'both';
  }
  if (luck > NEEDED.much) return 'luck';
  const careful = total(players, 'goodChoices') >= CAREFUL * total(players, 'choices');
  return careful && luck < NEEDED.little ? 'choices' : 'both';
}

/**
 * Choices decided it if they gave the leaders a third of their rise, and these also chose clearly
 * better than their nearest rivals: between equally careless players, who slips last is luck too.
 */
function causeOfRace({ carrots }: View, players: readonly Standing[]): Cause {
  const [most, next] = [...new Set(carrots)].sort((a, b) => b - a);
  const [leaders, rivals] = [most, next].map((count) =>
    players.filter((_, player) => carrots[player] === count),
  );
  // All are level, so luck has made up for whatever choices did.
  if (rivals.length === 0) return players.some(({ skill }) => skill > NOTABLE) ? 'both' : 'luck';
  const [luck, skill] = [total(leaders, 'luck'), total(leaders, 'skill')];
  const helped = skill > Math.max(NOTABLE, luck / 2);
  const choseBetter = edge(leaders, rivals) >= CLEARLY;
  return helped && choseBetter ? 'choices' : helped || choseBetter ? 'both' : 'luck';
}

/** By how many standard errors one side's share of good choices exceeds the other's. */
function edge(...sides: [readonly Standing[], readonly Standing[]]): number {
  const [a, b] = sides.map((side) => total(side, 'choices'));
  const [goodA, goodB] = sides.map((side) => total(side, 'goodChoices'));
  const share = (goodA + goodB) / (a + b);
  // Without a choice on one side, or without any difference, this is 0 / 0.
  return (goodA / a - goodB / b) / Math.sqrt(share * (1 - share) * (1 / a + 1 / b)) || 0;
}

function total(players: readonly Standing[], key: keyof Standing): number {
  return sumOf(players.map((player) => player[key]));
}
