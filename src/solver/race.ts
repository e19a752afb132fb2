import * as rules from '../rules/index.ts';
import { readRow, sizeOf, type CardSet, type Table } from './layout.ts';
import { LONGEST_HOP, oddsOfSums } from './odds.ts';

// V8 inlines a constant of this module into the hot loop, but not an imported one.
const CARDS = rules.CARDS;
const PAD = LONGEST_HOP;
const [, ONE_1, ONE_2, ONE_3] = oddsOfSums('one-die');
const [, , TWO_2, TWO_3, TWO_4, TWO_5, TWO_6] = oddsOfSums('two-dice');
const TOLERANCE = 1e-7;
const MOST_SWEEPS = 10_000;

/** `Math.max` without a branch, which the processor would often mispredict here. */
function larger(a: number, b: number): number {
  return (a + b + Math.abs(a - b)) * 0.5;
}

/** One race between two players ("sides"), solved wherever they stand. The goal is card 0. */
export class Race {
  /** For each side, its winning chance when it is to roll, by the other's card and its own. */
  readonly #values = [new Float64Array(CARDS * CARDS), new Float64Array(CARDS * CARDS)];
  /** For each side, its chance once the other has taken this carrot, by its own card. */
  readonly #beaten = [new Float64Array(CARDS), new Float64Array(CARDS)];
  /** The chance after landing on each card. Both ends repeat the ring, so that a hop needs no modulo. */
  readonly #landings = new Float64Array(CARDS + 2 * PAD);

  /** `yellow` leaves the goal out, and side 0 needs `need` more carrots to win. */
  solve(table: Table, yellow: CardSet, need: number): this {
    const [first, second] = this.#values;
    const [firstBeaten, secondBeaten] = this.#beaten;
    readRow(table, yellow, need, firstBeaten);
    readRow(table, yellow, sizeOf(yellow) + 2 - need, secondBeaten);
    const guess = (firstBeaten[1] + 1 - secondBeaten[1]) / 2;
    first.fill(guess);
    second.fill(1 - guess);
    for (let sweeps = 0; sweeps < MOST_SWEEPS; sweeps++) {
      const change =
        this.#sweep(first, second, secondBeaten) + this.#sweep(second, first, firstBeaten);
      if (change < TOLERANCE * CARDS * CARDS) return this;
    }
    throw new Error('the winning chances of a race do not settle');
  }

  /** The chance of a side that is about to roll. */
  rolling(side: number, card: number, otherCard: number): number {
    return this.#values[side][otherCard * CARDS + card];
  }

  /** The chance of a side that has just landed on a card, the goal included. */
  landed(side: number, card: number, otherCard: number): number {
    if (card === 0) return 1 - this.#beaten[1 - side][otherCard];
    const passing = 1 - this.rolling(1 - side, otherCard, card);
    return card === otherCard ? Math.max(passing, this.rolling(side, card, card)) : passing;
  }

  /** One step of value iteration for one side. Returns the sum of all changes. */
  #sweep(mine: Float64Array, theirs: Float64Array, theyAreBeaten: Float64Array): number {
    const landings = this.#landings;
    let change = 0;
    for (let other = 1; other < CARDS; other++) {
      const row = other * CARDS;
      landings[PAD] = 1 - theyAreBeaten[other];
      for (let card = 1; card < CARDS; card++) {
        landings[PAD + card] = 1 - theirs[card * CARDS + other];
      }
      landings[PAD + other] = larger(landings[PAD + other], mine[row + other]);
      for (let i = 0; i < PAD; i++) {
        landings[i] = landings[i + CARDS];
        landings[PAD + CARDS + i] = landings[PAD + i];
      }
      for (let card = 1; card < CARDS; card++) {
        const at = PAD + card;
        const hop1 = larger(landings[at - 1], landings[at + 1]);
        const hop2 = larger(landings[at - 2], landings[at + 2]);
        const hop3 = larger(landings[at - 3], landings[at + 3]);
        const hop4 = larger(landings[at - 4], landings[at + 4]);
        const hop5 = larger(landings[at - 5], landings[at + 5]);
        const hop6 = larger(landings[at - 6], landings[at + 6]);
        const value = larger(
          ONE_1 * hop1 + ONE_2 * hop2 + ONE_3 * hop3,
          TWO_2 * hop2 + TWO_3 * hop3 + TWO_4 * hop4 + TWO_5 * hop5 + TWO_6 * hop6,
        );
        change += Math.abs(value - mine[row + card]);
        mine[row + card] = value;
      }
    }
    return change;
  }
}
