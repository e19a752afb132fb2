// Try it: rabbit-race simulate --players ./lucky-bot.js,nearest
import { distance, landing } from 'rabbit-race';

/** @type {import('rabbit-race').Bot} */
export default function luckyBot(view) {
  const from = view.positions[view.turn];
  if (view.phase === 'roll') return distance(from, view.goal) > 3 ? 'two-dice' : 'one-die';

  const steps = view.dice.reduce((sum, pips) => sum + pips);
  /** @param {'clockwise' | 'anticlockwise'} direction */
  function worth(direction) {
    const card = landing(from, steps, direction);
    if (card === view.goal) return 100;
    const extraRoll = view.positions.includes(card) ? 4 : 0;
    // A yellow card may be the next goal, and then its carrot is free.
    const yellow = view.flipped.includes(card) ? 0 : 0.5;
    // From up to four cards away, one roll in three reaches the carrot.
    return extraRoll + yellow - Math.max(4, distance(card, view.goal));
  }
  return worth('clockwise') >= worth('anticlockwise') ? 'clockwise' : 'anticlockwise';
}
