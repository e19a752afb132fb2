// Evaluates a game against the gardener, by how many more stones he can be expected to walk.
import { CARDS, distance, pileOf, rulesOf, type View } from '../rules/index.ts';
import { laterGoals, type Chances, type Evaluator } from './evaluator.ts';
import { ALL_CARDS, has, type CardSet } from './layout.ts';
import { LONGEST_HOP, oddsOfSums } from './odds.ts';

const ODDS = [oddsOfSums('one-die'), oddsOfSums('two-dice')];
/** How many rounds of a race are looked ahead. Few races last longer. */
const ROUNDS = 10;
/** Penalties, in stones, for each turn and for a race that outlasts `ROUNDS`. Without them, waiting would look free. */
const DELAY = 0.01;
const UNFINISHED = 1;
const SWEEPS = 8;
const SAMPLES = 48;
/** In one turn of another rabbit: the chance that the race goes on, and the stones that it costs. */
const OTHER = { goesOn: 0.8, cost: 0.12 };
/**
 * Both are fitted to games between `perfect` bots, and checked by `npm run bench:house`. `FRIENDS` is,
 * by the number of players, the share of stones that remains because landing on a friend costs none.
 * `SCATTER` is how much the variance of the number of stones exceeds that of a Poisson distribution.
 */
const FRIENDS = [0, 0, 0.74, 0.57, 0.45];
const SCATTER = 0.4;

/** One rabbit's best way to one goal if it played alone. Both arrays are indexed by `round * CARDS + card`. */
interface Plan {
  /** The stones that its hop of that round costs. */
  readonly cost: Float64Array;
  /** The chance that it has not arrived after that round. */
  readonly going: Float64Array;
}

function plan(orange: CardSet, goal: number, players: number): Plan {
  const discount = OTHER.goesOn ** (players - 1);
  const worth = Array.from({ length: CARDS }, (_, card) => distance(card, goal) / 10);
  const odds = new Array<number[]>(CARDS).fill(ODDS[0]);
  const ends = new Int8Array(CARDS * (LONGEST_HOP + 1));
  const landed = (card: number): number =>
    card === goal
      ? 0
      : Number(has(orange, card)) + OTHER.cost * (players - 1) + discount * worth[card];

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let card = 0; card < CARDS; card++) {
      let [one, two] = [0, 0];
      for (let sum = 1; sum <= LONGEST_HOP; sum++) {
        const [a, b] = [(card + sum) % CARDS, (card + CARDS - sum) % CARDS];
        const end = (ends[card * (LONGEST_HOP + 1) + sum] = landed(a) <= landed(b) ? a : b);
        one += ODDS[0][sum] * landed(end);
        two += ODDS[1][sum] * landed(end);
      }
      worth[card] = Math.min(one, two);
      odds[card] = ODDS[Number(two < one)];
    }
  }

  const [cost, going] = [new Float64Array(ROUNDS * CARDS), new Float64Array(ROUNDS * CARDS)];
  for (let at = 0; at < ROUNDS * CARDS; at++) {
    const card = at % CARDS;
    for (let sum = 1; sum <= LONGEST_HOP; sum++) {
      const end = ends[card * (LONGEST_HOP + 1) + sum];
      if (end === goal) continue;
      const before = at - card - CARDS + end;
      cost[at] += odds[card][sum] * (before < 0 ? Number(has(orange, end)) : cost[before]);
      going[at] += odds[card][sum] * (before < 0 ? 1 : going[before]);
    }
  }
  return { cost, going };
}

/** The stones that a race can be expected to cost, with `turn` about to roll. */
function raceCost({ cost, going }: Plan, cards: readonly number[], turn: number): number {
  const stillGoing = cards.map(() => 1);
  let total = 0;
  for (let step = 0; step < ROUNDS * cards.length; step++) {
    const player = (turn + step) % cards.length;
    const at = Math.floor(step / cards.length) * CARDS + cards[player];
    let others = 1;
    for (let other = 0; other < cards.length; other++)
      if (other !== player) others *= stillGoing[other];
    total += others * (cost[at] + DELAY * stillGoing[player]);
    stillGoing[player] = going[at];
  }
  return total + UNFINISHED * stillGoing.reduce((all, each) => all * each);
}

/** The mean cost of a race with so many orange cards, over a fixed sample of positions. */
function typicalCost(oranges: number, players: number): number {
  let total = 0;
  let seed = oranges;
  const below = (count: number): number => (seed = (seed * 48_271) % 2_147_483_647) % count;
  for (let sample = 0; sample < SAMPLES; sample++) {
    // The last carrot was on card 0, and the other rabbits are near it.
    const yellow = Array.from({ length: CARDS - 1 }, (_, i) => i + 1);
    const draw = (): number => yellow.splice(below(yellow.length), 1)[0];
    let orange = 1;
    for (let i = 1; i < oranges; i++) orange |= 1 << draw();
    const goal = draw();
    const cards = Array.from({ length: players }, (_, i) =>
      i === players - 1 ? 0 : (CARDS - 3 + below(7)) % CARDS,
    );
    if (!cards.includes(goal)) total += raceCost(plan(orange, goal, players), cards, 0);
  }
  return total / SAMPLES;
}

/** The chance of fewer than `stones`, by a negative binomial distribution with this mean. */
function fewerThan(stones: number, mean: number): number {
  const shape = mean / SCATTER;
  let term = (1 + SCATTER) ** -shape;
  let total = 0;
  for (let count = 0; count < stones; count++) {
    total += term;
    term *= ((shape + count) / (count + 1)) * (SCATTER / (1 + SCATTER));
  }
  return total;
}

export function togetherEvaluator(players: number): Evaluator {
  const typical: number[] = [];
  let kept = { key: -1, plan: plan(0, 0, players) };

  /** The chance to win if this race costs `now` stones, the hop itself `walked`, and `races` more follow. */
  function chances(view: View, now: number, walked: number, races: number): Chances {
    let mean = now;
    for (let race = 1; race <= races; race++) {
      const oranges = view.flipped.length + race;
      mean += typical[oranges] ??= typicalCost(oranges, players);
    }
    const stones = (rulesOf(view).stones ?? 0) - (view.gardener ?? 0) - walked;
    return new Array<number>(players).fill(fewerThan(stones, mean * FRIENDS[players]));
  }

  function costOf(view: View & { goal: number }, cards: readonly number[], turn: number): number {
    const orange = ALL_CARDS ^ laterGoals(view) ^ (1 << view.goal);
    const key = orange * CARDS + view.goal;
    if (kept.key !== key) kept = { key, plan: plan(orange, view.goal, players) };
    return raceCost(kept.plan, cards, turn % players);
  }

  return {
    opening: (view) => chances(view, 0, 0, pileOf(view)),
    landed(view, card) {
      const { turn, goal, positions, flipped } = view;
      const later = pileOf(view) - 1;
      if (card === goal) return chances(view, 0, 0, later);
      const cards = positions.map((at, player) => (player === turn ? card : at));
      const passing = costOf(view, cards, turn + 1);
      if (positions.includes(card))
        return chances(view, Math.min(passing, costOf(view, cards, turn)), 0, later);
      return chances(view, passing, Number(flipped.includes(card)), later);
    },
    stayed: (view) =>
      chances(view, costOf(view, view.positions, view.turn + 1), 0, pileOf(view) - 1),
  };
}
