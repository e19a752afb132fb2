import type { GameRecord } from '../../src/record/index.ts';
import { MOTIFS, type Action } from '../../src/rules/index.ts';

export const roll = (...dice: number[]): Action => ({ type: 'roll', dice });
export const hop = (direction = 'clockwise'): Action => ({ type: 'hop', direction }) as Action;
export const FLIP: Action = { type: 'flip', card: 0 };
export const CHILDREN = [{ rabbit: 'red' }, { rabbit: 'blue' }];
export const WITH_COMPUTER = [{ rabbit: 'red' }, { rabbit: 'blue', bot: 'nearest' }];

/** Card `i` shows motif `i`, and its twin lies three cards on: after `FLIP` the goal is the bee, card 3. */
export function recordOf(actions: Action[], players: object[] = CHILDREN): GameRecord {
  const cards = MOTIFS.map((top, i) => ({ top, bottom: MOTIFS[(i + 3) % 16] }));
  return { format: 'rabbit-race/1', players, cards, first: 0, actions } as GameRecord;
}
