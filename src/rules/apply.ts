import { sumOf } from './dice.ts';
import { isTogether, movesGardener, rulesOf } from './house.ts';
import { IllegalAction, whyIllegal } from './legal.ts';
import type { Card } from './pieces.ts';
import { landing, type Direction } from './ring.ts';
import type { Action, GameEvent, RaceView, State, View } from './state.ts';

export interface Step {
  readonly state: State;
  readonly events: readonly GameEvent[];
}

/** The next view while it is being built. It shares arrays with the old view, so never change one in place. */
type Draft = { -readonly [Key in keyof View]: View[Key] };

const NO_DICE: readonly number[] = [];

/** Plays one action. The state is left as it is; an illegal action throws `IllegalAction`. */
export function apply(state: State, action: Action): Step {
  const { cards, table } = state;
  const code = whyIllegal(table, action);
  if (code !== null) throw new IllegalAction(code);

  // `turn` is null only when the game is over, and then the action was refused above.
  const player = table.turn as number;
  const events: GameEvent[] = [];
  // Spelt out, because spreading `table` makes a simulation several times slower.
  const next: Draft = {
    phase: 'roll',
    turn: player,
    mayStay: false,
    dice: NO_DICE,
    goal: table.goal,
    positions: table.positions,
    carrots: table.carrots,
    flipped: table.flipped,
    winners: table.winners,
    faces: table.faces,
  };
  // A view of the rulebook's game has neither key.
  if (table.rules) {
    next.rules = table.rules;
    next.gardener = table.gardener;
  }
  switch (action.type) {
    case 'flip':
      next.positions = table.positions.map(() => action.card);
      turnOver(next, cards, action.card, player, events);
      events.push({ type: 'started', card: action.card });
      break;
    case 'roll':
      next.phase = 'hop';
      next.dice = action.dice;
      events.push({ type: 'rolled', player, dice: action.dice });
      break;
    case 'hop':
      hop(next, table as RaceView, cards, action.direction, events);
      break;
    case 'stay':
      events.push({ type: 'stayed', player });
      passTurn(next, player, events);
  }
  return { state: { cards, table: next }, events };
}

function hop(
  next: Draft,
  table: RaceView,
  cards: readonly Card[],
  direction: Direction,
  events: GameEvent[],
): void {
  const player = table.turn;
  const from = table.positions[player];
  const steps = sumOf(table.dice);
  const to = landing(from, steps, direction);
  next.positions = replaced(table.positions, player, to);
  events.push({ type: 'hopped', player, from, to, steps, direction });

  if (to === table.goal) {
    takeCarrots(next, cards, player, events);
  } else if (table.positions.includes(to)) {
    next.mayStay = true;
    events.push({ type: 'extraRoll', player });
  } else if (table.gardener !== undefined && movesGardener(table, to)) {
    next.gardener = table.gardener + 1;
    events.push({ type: 'gardener', player, stone: next.gardener });
    if (next.gardener === table.rules?.stones) finish(next, [], events);
    else passTurn(next, player, events);
  } else {
    passTurn(next, player, events);
  }
}

/** The hopper's carrot, then each lucky carrot that follows from it. */
function takeCarrots(
  next: Draft,
  cards: readonly Card[],
  hopper: number,
  events: GameEvent[],
): void {
  let player = hopper;
  while (next.goal !== null && player !== -1) {
    const card = next.goal;
    next.carrots = replaced(next.carrots, player, next.carrots[player] + 1);
    events.push({ type: player === hopper ? 'carrot' : 'luckyCarrot', player, card });
    turnOver(next, cards, card, player, events);
    player = longestOnGoal(next, hopper);
  }
  if (next.goal === null) finish(next, winnersOf(next), events);
  else passTurn(next, hopper, events);
}

/** The player who has stood on the goal longest, which is the first after the hopper in turn order, or -1. */
function longestOnGoal({ positions, goal }: Draft, hopper: number): number {
  for (let i = 1; i < positions.length; i++) {
    const player = (hopper + i) % positions.length;
    if (positions[player] === goal) return player;
  }
  return -1;
}

function turnOver(
  next: Draft,
  cards: readonly Card[],
  card: number,
  player: number,
  events: GameEvent[],
): void {
  const motif = cards[card].bottom;
  // Look for the twin before the card is turned, while only the twin shows this motif.
  const twin = next.faces.indexOf(motif);
  next.faces = replaced(next.faces, card, motif);
  next.flipped = inserted(next.flipped, card);
  events.push({ type: 'turned', player, card, motif });
  // One card is turned at the start, and one with each carrot.
  next.goal = next.flipped.length > rulesOf(next).carrots ? null : twin;
  if (next.goal !== null) events.push({ type: 'goal', player, card: twin, motif });
}

function passTurn(next: Draft, player: number, events: GameEvent[]): void {
  next.turn = (player + 1) % next.positions.length;
  events.push({ type: 'turn', player: next.turn });
}

function winnersOf(table: View): number[] {
  const least = isTogether(table) ? 0 : Math.max(...table.carrots);
  return [...table.carrots.keys()].filter((player) => table.carrots[player] >= least);
}

function finish(next: Draft, winners: number[], events: GameEvent[]): void {
  next.phase = 'over';
  next.turn = next.goal = null;
  next.winners = winners;
  events.push({ type: 'over', winners });
}

function replaced<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

function inserted(ascending: readonly number[], item: number): number[] {
  const copy = ascending.slice();
  let i = copy.length;
  for (; i > 0 && copy[i - 1] > item; i--) copy[i] = copy[i - 1];
  copy[i] = item;
  return copy;
}
