// The baseline: this game written the way boardgame.io asks for, with `nearest` in both seats.
// Plays for the given number of seconds and prints what it played as JSON.
import { createRequire } from 'node:module';

interface Garden {
  /** For each card, the card that its bottom names. */
  twins: number[];
  goal: number;
  positions: number[];
  carrots: number[];
  steps: number;
}

// The part of its interface that is used here, so that the type check does not need it installed.
interface Context {
  G: Garden;
  ctx: { playOrderPos: number; gameover?: unknown };
  events: { endTurn(): void };
  random: { Die(sides: number, dice: number): number[]; Shuffle(items: number[]): number[] };
}
interface Client {
  moves: { roll(dice: number): void; hop(way: number): void };
  start(): void;
  stop(): void;
  getState(): Pick<Context, 'G' | 'ctx'>;
}
const { Client } = createRequire(import.meta.url)('boardgame.io/client') as {
  Client(options: object): Client;
};

const landing = (from: number, steps: number): number => (from + steps + 16) % 16;
const distance = (a: number, b: number): number => Math.min(landing(a, -b), landing(b, -a));
const taken = ({ carrots }: Garden): number => carrots[0] + carrots[1];

const game = {
  // Its fastest setting.
  disableUndo: true,
  setup({ random }: Context): Garden {
    const loop = random.Shuffle([...Array(16).keys()]);
    const twins = loop.map((_, card) => loop[(loop.indexOf(card) + 1) % 16]);
    return { twins, goal: loop[1], positions: [loop[0], loop[0]], carrots: [0, 0], steps: 0 };
  },
  moves: {
    roll({ G, random }: Context, dice: number): void {
      G.steps = random.Die(3, dice).reduce((sum, pips) => sum + pips);
    },
    hop({ G, ctx, events }: Context, way: number): void {
      const card = landing(G.positions[ctx.playOrderPos], way * G.steps);
      const extraRoll = G.positions.includes(card);
      G.positions[ctx.playOrderPos] = card;
      G.steps = 0;
      while (taken(G) < 15 && G.positions.includes(G.goal)) {
        G.carrots[G.positions.indexOf(G.goal)]++;
        G.goal = G.twins[G.goal];
      }
      if (!extraRoll) events.endTurn();
    },
  },
  endIf: ({ G }: Context): object | undefined =>
    taken(G) === 15 ? { winner: G.carrots[0] > G.carrots[1] ? '0' : '1' } : undefined,
};

/** Returns the number of rolls. */
function playGame(): number {
  const client = Client({ game, numPlayers: 2, debug: false });
  client.start();
  let rolls = 0;
  for (let { G, ctx } = client.getState(); !ctx.gameover; { G, ctx } = client.getState()) {
    const from = G.positions[ctx.playOrderPos];
    if (G.steps === 0) {
      client.moves.roll(distance(from, G.goal) > 3 ? 2 : 1);
      rolls++;
    } else {
      const gap = (way: number): number => distance(landing(from, way * G.steps), G.goal);
      client.moves.hop(gap(1) <= gap(-1) ? 1 : -1);
    }
  }
  client.stop();
  return rolls;
}

// Warmed up first, which our own runs are not.
for (let game = 0; game < 50; game++) playGame();
const started = performance.now();
let games = 0;
let rolls = 0;
for (; performance.now() - started < 1000 * Number(process.argv[2]); games++) rolls += playGame();
const seconds = (performance.now() - started) / 1000;
console.log(JSON.stringify({ games, seconds, meanRolls: rolls / games }));
