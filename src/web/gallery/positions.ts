// Prepared positions, for the gallery and the tests.
import { nearest } from '../../bots/simple.ts';
import { botMove, deal, Match } from '../../match/index.ts';
import { seededRandom } from '../../random/index.ts';
import { FORMAT, steps, type GameRecord, type Player } from '../../record/record.ts';
import { MOTIFS, sumOf, type Action, type Direction, type Rules } from '../../rules/index.ts';

export const roll = (...dice: number[]): Action => ({ type: 'roll', dice });
export const hop = (direction: Direction = 'clockwise'): Action => ({ type: 'hop', direction });
export const FLIP: Action = { type: 'flip', card: 0 };
export const CHILDREN: Player[] = [{ rabbit: 'red' }, { rabbit: 'blue' }];
export const WITH_COMPUTER: Player[] = [{ rabbit: 'red' }, { rabbit: 'blue', bot: 'nearest' }];
export const FOUR: Player[] = [
  ...CHILDREN,
  { rabbit: 'white', name: 'Maximiliane' },
  { rabbit: 'purple', bot: 'perfect' },
];

/** Card `i` shows motif `i`, and its twin lies three cards on: after `FLIP` the goal is the bee, card 3. */
export function recordOf(actions: Action[], players = CHILDREN): GameRecord {
  const cards = MOTIFS.map((top, i) => ({ top, bottom: MOTIFS[(i + 3) % MOTIFS.length] }));
  return { format: FORMAT, players, cards, first: 0, actions };
}

export function finishedGame(players = CHILDREN, seed = 1, rules?: Rules): GameRecord {
  const random = seededRandom(seed);
  const match = new Match(deal(players, random, undefined, rules), random);
  while (match.view.turn !== null) match.play(botMove(nearest, match.view, random));
  return match.record;
}

/** The game as it was when at least `left` carrots were still to be won, just after one was taken. */
export function withCarrotsLeft(record: GameRecord, left: number): GameRecord {
  const taken = steps(record).map(({ state }) => sumOf(state.table.carrots));
  const most = Math.max(...taken.filter((count) => count <= (taken.at(-1) ?? 0) - left));
  return { ...record, actions: record.actions.slice(0, taken.indexOf(most) + 1) };
}
