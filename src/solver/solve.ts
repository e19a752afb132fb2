import { CARDS } from '../rules/index.ts';
import {
  cardFrom,
  has,
  layout,
  leastNeeded,
  mirrored,
  mostNeeded,
  PLACES,
  readRow,
  setFrom,
  type CardSet,
  type Table,
} from './layout.ts';
import { Race } from './race.ts';

/*
 * The game is solved layer by layer (see `layout.ts`), from the last carrot back to the first. The
 * chance of a position between two races is the mean over every goal that may come next. So each
 * race is solved once, and its starting chances are added to every position that can lead to it.
 * The sums are whole numbers, so they come out the same in any order and on any number of threads.
 */

/** Chances are multiples of 1 / SCALE: the finest for which a sum over 15 goals fits in 31 bits. */
const SCALE = 2 ** 27;

/** An unfinished table, in memory that threads can share. */
export interface Draft extends Table {
  readonly values: Int32Array;
}

export function emptyDraft(): Draft {
  const bytes = layout().size * Int32Array.BYTES_PER_ELEMENT;
  return { values: new Int32Array(new SharedArrayBuffer(bytes)), scale: SCALE };
}

/** The races that layer `left` is made from, each given by its yellow cards other than the goal. */
export function racesOf(left: number): readonly CardSet[] {
  return layout().layers[left - 1];
}

/** Solves the races `from` up to `to` of a layer, at every undecided score. Lower layers must be closed first. */
export function solveRaces(draft: Draft, left: number, from: number, to: number): void {
  const race = new Race();
  for (const yellow of racesOf(left).slice(from, to)) {
    const image = mirrored(yellow);
    // Solving a race for one side's need also solves it for the other side's.
    for (let need = leastNeeded(left); 2 * need <= left + 1; need++) {
      race.solve(draft, yellow, need);
      for (let side = 0; side < (2 * need === left + 1 ? 1 : 2); side++) {
        const row = (side === 0 ? need : left + 1 - need) - leastNeeded(left);
        addOpenings(draft, race, side, row, yellow, false);
        if (image !== yellow) addOpenings(draft, race, side, row, image, true);
      }
    }
  }
}

/** Adds the race's starting chances to the table, once for each orange card that the last hopper may be on. */
function addOpenings(
  { values }: Draft,
  race: Race,
  side: number,
  row: number,
  yellow: CardSet,
  inMirror: boolean,
): void {
  const { offsets } = layout();
  for (let hopper = 1; hopper < CARDS; hopper++) {
    const offset = has(yellow, hopper) ? -1 : offsets[setFrom(hopper, yellow | 1)];
    if (offset === -1) continue;
    for (let card = 1; card < CARDS; card++) {
      if (card === hopper) continue;
      const chance = inMirror
        ? race.rolling(side, CARDS - card, CARDS - hopper)
        : race.rolling(side, card, hopper);
      const index = offset + row * PLACES + cardFrom(hopper, card) - 1;
      Atomics.add(values, index, Math.round(chance * SCALE));
    }
  }
}

/** Call once all races of the layer are solved. It adds the lucky carrots, and turns the layer's sums into means. */
export function closeLayer(draft: Draft, left: number): void {
  const { layers, offsets } = layout();
  const lucky = new Float64Array(CARDS);
  for (const yellow of layers[left]) {
    let index = offsets[yellow];
    for (let need = leastNeeded(left); need <= mostNeeded(left); need++) {
      for (let card = 1; card < CARDS; card++, index++) {
        let sum = draft.values[index];
        if (has(yellow, card)) {
          readRow(draft, yellow ^ (1 << card), need - 1, lucky);
          sum += lucky[card] * SCALE;
        }
        draft.values[index] = Math.round(sum / left);
      }
    }
  }
}
