// Merges copies of children. The result depends on neither their order nor on any device's clock.
import { isHat } from '../../art/wear.ts';
import {
  deletionOf,
  FIELDS,
  idsOf,
  isLiving,
  KEPT,
  versionOf,
  type Child,
  type ChildRecord,
  type Gift,
  type Played,
} from './child.ts';

const compare = <Value>(a: Value, b: Value): number => Number(a > b) - Number(a < b);
const union = (lists: readonly (readonly string[])[]): string[] =>
  [...new Set(lists.flat())].sort();
const highest = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.max(a, b));

/** The copy with the highest version. Equal versions are told apart by their values. */
function newest<Copy>(copies: readonly Copy[], rank: (copy: Copy) => [number, unknown]): Copy {
  return copies.reduce((best, copy) => {
    const [[version, value], [bestVersion, bestValue]] = [rank(copy), rank(best)];
    const lead = version - bestVersion || compare(JSON.stringify(value), JSON.stringify(bestValue));
    return lead > 0 ? copy : best;
  });
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

function mergeGifts(gifts: readonly Gift[]): Gift {
  const { kind, x, y, at } = newest(gifts, (gift) => [gift.at, [gift.kind, gift.x, gift.y]]);
  const growths = gifts.flatMap(({ growth }) => growth ?? []);
  return { kind, x, y, at, ...(growths.length > 0 && { growth: highest(growths) }) };
}

function mergeGame(copies: readonly Played[]): Played {
  const gifts = copies.flatMap(({ gift }) => gift ?? []);
  const beat = union(copies.map((copy) => (copy.beat ? [copy.beat] : []))).at(-1);
  return {
    id: copies[0].id,
    at: highest(copies.map(({ at }) => at)),
    ...(copies.some(({ gift }) => gift === null) && { gift: null }),
    ...(gifts.length > 0 && { gift: mergeGifts(gifts) }),
    ...(beat && { beat }),
  };
}

/** The latest games in their order, of which the latest keep their gifts. Things to wear take no room, and stay. */
export function keptGames(games: readonly Played[]): Played[] {
  return [...games]
    .sort((a, b) => a.at - b.at || compare(a.id, b.id))
    .slice(-KEPT.games)
    .map((game, i, all) => {
      const { gift, ...bare } = game;
      return all.length - i > KEPT.gifts && !(gift && isHat(gift.kind)) ? bare : game;
    });
}

function mergeTries(copies: readonly Child[]): Child['tries'] {
  const lists = copies.flatMap(({ tries }) => Object.entries(tries));
  const skills = grouped(lists, ([skill]) => skill).map((same): [string, number[]] => {
    const times = [...new Set(same.flatMap(([, each]) => each))];
    times.sort((a, b) => Math.abs(a) - Math.abs(b) || a - b);
    return [same[0][0], times.slice(-KEPT.tries)];
  });
  return Object.fromEntries(skills.sort(([a], [b]) => compare(a, b)));
}

function mergeLiving(copies: readonly Child[]): Child {
  const merged = { ...copies[0], versions: {} as Child['versions'] };
  for (const field of FIELDS) {
    const winner = newest(copies, (copy) => [versionOf(copy, field), copy[field]]);
    Object.assign(merged, { [field]: winner[field] });
    if (versionOf(winner, field) !== 0) merged.versions[field] = versionOf(winner, field);
  }
  // Explaining again empties the lessons and raises their version, so older lists no longer count.
  const lessons = highest(copies.map((copy) => versionOf(copy, 'lessons')));
  const current = copies.filter((copy) => versionOf(copy, 'lessons') === lessons);
  if (lessons !== 0) merged.versions.lessons = lessons;
  const games = copies.flatMap((copy) => copy.games);
  return {
    ...merged,
    isGrownUp: copies.some(({ isGrownUp }) => isGrownUp),
    learned: union(current.map(({ learned }) => learned)),
    practised: union(current.map(({ practised }) => practised)),
    games: keptGames(grouped(games, ({ id }) => id).map(mergeGame)),
    tries: mergeTries(copies),
  };
}

/** One record from copies that are all of the same child. It goes by the lowest of their ids. */
export function mergeCopies(copies: readonly ChildRecord[]): ChildRecord {
  const [id, ...aliases] = union(copies.map(idsOf));
  const identity = {
    id,
    aliases,
    order: copies.reduce((lowest, { order }) => Math.min(lowest, order), Infinity),
    restored: highest(copies.map(({ restored }) => restored)),
  };
  const isDeleted = copies.some((copy) => !isLiving(copy) && copy.restored === identity.restored);
  if (isDeleted) return deletionOf({ ...identity, deleted: true });
  return { ...mergeLiving(copies.filter(isLiving)), ...identity };
}

/** Sorts records by child. Two are of one child if they share an id, directly or through a third. */
export function copiesByChild(records: readonly ChildRecord[]): ChildRecord[][] {
  const parents = new Map<string, string>();
  function rootOf(id: string): string {
    let root = id;
    for (let next; (next = parents.get(root)) !== undefined;) root = next;
    return root;
  }
  for (const { id, aliases } of records)
    for (const alias of aliases)
      if (rootOf(alias) !== rootOf(id)) parents.set(rootOf(alias), rootOf(id));
  return grouped(records, ({ id }) => rootOf(id));
}

export const inListOrder = (a: ChildRecord, b: ChildRecord): number =>
  a.order - b.order || compare(a.id, b.id);

/** One record for each child, in list order. */
export const merge = (records: readonly ChildRecord[]): ChildRecord[] =>
  copiesByChild(records).map(mergeCopies).sort(inListOrder);
