import * as rules from '../rules/index.ts';
import { cardFrom } from './layout.ts';
import { LONGEST_HOP, oddsOfSums } from './odds.ts';

// V8 inlines a constant of this module into the hot loops, but not an imported one.
const CARDS = rules.CARDS;
const ONE_DIE = oddsOfSums('one-die');
const TWO_DICE = oddsOfSums('two-dice');
/** Enough for an estimate, and few enough that the first answer comes quickly. */
const SWEEPS = 12;

/**
 * Solves one race by value iteration, as if each rabbit cared only about this carrot. The goal is
 * card 0. A position is a number in base 16 whose digits are the rabbits' cards in turn order; the
 * lowest digit is that of the player to act, who has seat 0.
 * The result holds, at `position * players + seat`, the chance that this seat takes the carrot.
 */
export function solveCarrotRace(players: number): Float32Array {
  const rows = CARDS ** (players - 1);
  const chances = new Float32Array(rows * CARDS * players).fill(1 / players);
  const landings = new Float64Array(CARDS * players);
  const ends = new Int32Array(LONGEST_HOP + 1);

  /** Fills in what each landing is worth while the other rabbits stand at `others`. */
  function land(others: number, occupied: number): void {
    landings.fill(0, 0, players)[0] = 1;
    for (let card = 1; card < CARDS; card++) {
      const passed = (card * rows + others) * players;
      const again = (others * CARDS + card) * players;
      const rollsAgain = (occupied >> card) & 1 && chances[again] > chances[passed + players - 1];
      for (let seat = 0; seat < players; seat++) {
        landings[card * players + seat] =
          chances[rollsAgain ? again + seat : passed + (seat === 0 ? players : seat) - 1];
      }
    }
  }

  function roll(others: number, card: number): void {
    let twoDiceGain = 0;
    for (let sum = 1; sum <= LONGEST_HOP; sum++) {
      const clockwise = ((card + sum) % CARDS) * players;
      const anticlockwise = ((card + CARDS - sum) % CARDS) * players;
      ends[sum] = landings[clockwise] >= landings[anticlockwise] ? clockwise : anticlockwise;
      twoDiceGain += (TWO_DICE[sum] - ONE_DIE[sum]) * landings[ends[sum]];
    }
    const odds = twoDiceGain > 0 ? TWO_DICE : ONE_DIE;
    const image = (mirror(others) * CARDS + CARDS - card) * players;
    for (let seat = 0; seat < players; seat++) {
      let chance = 0;
      for (let sum = 1; sum <= LONGEST_HOP; sum++) chance += odds[sum] * landings[ends[sum] + seat];
      chances[(others * CARDS + card) * players + seat] = chances[image + seat] = chance;
    }
  }

  const placings = [...Array(rows).keys()]
    .map((others) => ({ others, occupied: cardsIn(others, players - 1) }))
    .filter(({ others, occupied }) => (occupied & 1) === 0 && others <= mirror(others));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const { others, occupied } of placings) {
      land(others, occupied);
      for (let card = 1; card < CARDS; card++) roll(others, card);
    }
  }
  return chances;
}

/** The position of rabbits on `cards`, as `solveCarrotRace` numbers it. */
export function positionOf(turn: number, cards: readonly number[], goal: number): number {
  let position = 0;
  for (let seat = cards.length - 1; seat >= 0; seat--) {
    position = position * CARDS + cardFrom(goal, cards[(turn + seat) % cards.length]);
  }
  return position;
}

/** The cards on which rabbits stand, one bit each. */
function cardsIn(position: number, rabbits: number): number {
  if (rabbits === 0) return 0;
  return (1 << (position % CARDS)) | cardsIn(Math.floor(position / CARDS), rabbits - 1);
}

/** The position's mirror image through the goal. No rabbit may stand on the goal. */
function mirror(position: number): number {
  if (position === 0) return 0;
  return mirror((position / CARDS) | 0) * CARDS + CARDS - (position % CARDS);
}
