import { deal } from '../../src/match/index.ts';
import { pick, seededRandom } from '../../src/random/index.ts';
import { opening, steps, writeRecord } from '../../src/record/index.ts';
import { readRecord } from '../../src/record/read.ts';
import { apply, CARROTS, legalActions, MAX_STONES, RABBITS } from '../../src/rules/index.ts';

const upTo = (most) => Array.from({ length: most }, (_, i) => i + 1);

export const EVERY_RULES = upTo(CARROTS).flatMap((carrots) => [
  { carrots },
  ...upTo(MAX_STONES).map((stones) => ({ carrots, stones })),
]);

function fault(before, { state: { table }, events }, { carrots, stones }) {
  const hop = events.find(({ type }) => type === 'hopped');
  const alone = hop && before.flipped.includes(hop.to) && !before.positions.includes(hop.to);
  const walked = stones === undefined ? undefined : before.gardener + Number(Boolean(alone));
  const pile = carrots - table.carrots.reduce((a, b) => a + b);
  const won = events.filter(({ type }) => /carrot/i.test(type)).length;
  if (carrots - before.carrots.reduce((a, b) => a + b) - won !== pile) return 'an untold carrot';
  if (table.gardener !== walked) return 'the gardener is out of step';
  if (table.flipped.length !== carrots - pile + 1) return 'cards and carrots are out of step';
  if ((table.phase === 'over') !== (pile === 0 || (stones !== undefined && walked === stones)))
    return 'wrong end';
  if (table.phase !== 'over')
    return table.goal === null ||
      table.flipped.includes(table.goal) ||
      table.positions.includes(table.goal)
      ? 'a bad goal'
      : null;
  if (table.goal !== null || table.turn !== null) return 'a goal or a turn after the end';
  const wins = (count) =>
    stones === undefined ? count === Math.max(...table.carrots) : pile === 0;
  return String(table.winners) ===
    String([...table.carrots.keys()].filter((i) => wins(table.carrots[i])))
    ? null
    : 'wrong winners';
}

/** Plays at random for at most `length` actions. It checks every step, and that the record replays. */
export function checkedGame(rules, seed: number, count: number, length = Infinity) {
  const random = seededRandom(seed);
  const players = RABBITS.slice(0, count).map((rabbit) => ({ rabbit }));
  const record = { ...deal(players, random, undefined, rules), actions: [] };
  const fail = (what) => {
    throw new Error(`${what} with seed ${seed}, ${count} players and ${JSON.stringify(rules)}`);
  };
  const played = [];
  let state = opening(record);
  while (state.table.phase !== 'over' && played.length < length) {
    if (played.length > 5000) fail('no end');
    const action = pick(legalActions(state.table), random);
    const step = apply(state, action);
    const found = fault(state.table, step, rules);
    if (found) fail(found);
    record.actions.push(action);
    played.push((state = step.state).table);
  }
  const replayed = steps(readRecord(writeRecord(record))).map((step) => step.state.table);
  if (JSON.stringify(replayed) !== JSON.stringify(played)) fail('another game on replay');
  return { record, table: state.table };
}
