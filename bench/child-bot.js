// A model of a child for `rabbit-race simulate`. It picks dice at random and hops towards the carrot.
import { bot } from 'rabbit-race';

const nearest = await bot('nearest');

/** @type {import('rabbit-race').Bot} */
export default function child(view, random) {
  if (view.phase === 'hop') return nearest(view, random);
  return random.below(2) === 0 ? 'one-die' : 'two-dice';
}
