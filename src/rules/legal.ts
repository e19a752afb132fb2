import { OUTCOMES, PIPS } from './dice.ts';
import { CARDS } from './pieces.ts';
import { DIRECTIONS } from './ring.ts';
import type { Action, View } from './state.ts';

const REASONS = {
  'game-over': 'the game is already over',
  'flip-expected': 'a card must be turned over first',
  'roll-expected': 'the dice must be rolled first',
  'hop-expected': 'the dice are rolled, so a hop must follow',
  'flip-once': 'only the opening move turns a card over freely',
  'no-such-card': `cards are numbered 0 to ${CARDS - 1}`,
  'dice-count': 'a roll has one die or two',
  'no-such-pips': 'a die shows 1, 2 or 3',
  'no-such-direction': 'a hop goes clockwise or anticlockwise',
  'no-extra-roll': 'a rabbit may stay only when it is offered an extra roll',
  'no-such-action': 'an action is a flip, a roll, a hop or a stay',
} as const;

export type IllegalCode = keyof typeof REASONS;

export class IllegalAction extends Error {
  override readonly name = 'IllegalAction';
  readonly code: IllegalCode;

  constructor(code: IllegalCode) {
    super(REASONS[code]);
    this.code = code;
  }
}

function isPips(pips: number): boolean {
  return Number.isInteger(pips) && pips >= 1 && pips <= PIPS.length;
}

/** Why the action is not allowed now, or `null` if it is. */
export function whyIllegal(table: View, action: Action): IllegalCode | null {
  const { phase } = table;
  if (phase === 'over') return 'game-over';
  if (action.type === 'flip') {
    if (phase !== 'flip') return 'flip-once';
    return Number.isInteger(action.card) && action.card in table.faces ? null : 'no-such-card';
  }
  if (phase === 'flip') return 'flip-expected';
  switch (action.type) {
    case 'hop':
      if (phase !== 'hop') return 'roll-expected';
      return DIRECTIONS.includes(action.direction) ? null : 'no-such-direction';
    case 'roll':
      if (phase !== 'roll') return 'hop-expected';
      if (action.dice.length !== 1 && action.dice.length !== 2) return 'dice-count';
      return isPips(action.dice[0]) && isPips(action.dice[action.dice.length - 1])
        ? null
        : 'no-such-pips';
    case 'stay':
      return table.mayStay ? null : 'no-extra-roll';
    default:
      return 'no-such-action';
  }
}

const EVERY_ACTION: readonly Action[] = [
  ...Array.from({ length: CARDS }, (_, card): Action => ({ type: 'flip', card })),
  ...Object.values(OUTCOMES).flatMap((rolls) =>
    rolls.map(({ dice }): Action => ({ type: 'roll', dice })),
  ),
  ...DIRECTIONS.map((direction): Action => ({ type: 'hop', direction })),
  { type: 'stay' },
];

/** Every action that may come next, with each way that the dice can fall. */
export function legalActions(table: View): Action[] {
  return EVERY_ACTION.filter((action) => whyIllegal(table, action) === null);
}
