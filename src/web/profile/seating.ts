// Which child has which rabbit: at home, in the saved game and in each room. All three point to ids.
import * as z from 'zod/mini';
import type { Player } from '../../record/record.ts';
import { RABBITS, type Rabbit } from '../../rules/index.ts';
import { MOST_CHILDREN, type Child } from './child.ts';
import { childById, children, everybody, newRecords, store } from './children.ts';
import { changePlayers, hasGameInProgress } from './saved-game.ts';
import { changeSeat, settings, type SeatSettings } from './settings.ts';
import { StoredSignal } from './stored-signal.ts';
import { admit, isLocked, playsHere } from './tablet.ts';

export { isLocked };

/** In place of an id: somebody of whom nothing is kept. */
export const GUEST = 'guest';

const FORMAT = 'rabbit-race-seating/1';
const MOST_ROOMS = 40;
const MOST_GROWN_UPS = 8;
/** Up to so many children are taken for a family, whose gardens are shown together. */
const FAMILY = 6;

const ids = z.partialRecord(z.enum(RABBITS), z.string());
const schema = z.object({
  format: z.literal(FORMAT),
  home: ids,
  /** `layout` tells which game this is about. */
  game: z.nullable(z.object({ layout: z.string(), ids })),
  /** The latest first. */
  rooms: z.array(z.object({ room: z.string(), ids })),
});

/** By rabbit, the id of its player. */
export type Ids = z.infer<typeof ids>;

export const seating = new StoredSignal(
  'rabbit-race.seating',
  { check: (stored) => schema.parse(stored) },
  { format: FORMAT, home: {}, game: null, rooms: [] },
);

/** Nobody has two rabbits, so whoever had another leaves it. */
function withPlayer(before: Ids, rabbit: Rabbit, id: string | undefined): Ids {
  const child = childById(id);
  const others = Object.entries(before).filter(([, each]) => !child || childById(each) !== child);
  return { ...Object.fromEntries(others), [rabbit]: id };
}

const roleOf = (rabbit: Rabbit): SeatSettings['role'] => settings.value.seats[rabbit].role;

/** `undefined` if nobody has taken it yet, or a guest has. */
export const childOn = (rabbit: Rabbit): Child | undefined => childById(seating.value.home[rabbit]);

/** Those who have a rabbit that is awake at home. */
export const homeChildren = (): Child[] => [
  ...new Set(RABBITS.flatMap((rabbit) => (roleOf(rabbit) === 'child' && childOn(rabbit)) || [])),
];

/** Those who can pick their picture here. */
export const atThisDevice = (): Child[] => everybody().filter(playsHere);

/** Whether a rabbit that nobody has taken may be meant for a child who is known here. */
export const isSomebodyWaiting = (): boolean =>
  isLocked() || atThisDevice().some((each) => !each.isGrownUp && !homeChildren().includes(each));

/** The rabbits that are awake at home. */
export function homePlayers(): Player[] {
  return RABBITS.filter((rabbit) => roleOf(rabbit) !== 'off').map((rabbit) => {
    const seat = settings.value.seats[rabbit];
    const name = (seat.role === 'child' ? childOn(rabbit) : seat)?.name.trim();
    return { rabbit, ...(name && { name }), ...(seat.role === 'computer' && { bot: seat.bot }) };
  });
}

/** Makes the game in progress agree with home about these rabbits. */
function carryIntoGame(rabbits: readonly Rabbit[]): void {
  if (!hasGameInProgress()) return;
  const changed = homePlayers().filter(({ rabbit }) => rabbits.includes(rabbit));
  changePlayers(changed);
  for (const { rabbit, bot } of changed)
    seatInGame(rabbit, bot ? undefined : seating.value.home[rabbit]);
}

/** Changes whether a rabbit sleeps or is the computer's, and the computer's name and strength. */
export function changeRabbit(rabbit: Rabbit, change: Partial<SeatSettings>): void {
  changeSeat(rabbit, change);
  carryIntoGame([rabbit]);
}

/** Gives a rabbit at home to a child or a guest. Two who are both seated swap. */
export function seatChild(rabbit: Rabbit, id: string): void {
  const child = childById(id);
  const left = child && RABBITS.find((each) => each !== rabbit && childOn(each) === child);
  const displaced = roleOf(rabbit) === 'child' ? seating.value.home[rabbit] : undefined;
  seating.change(({ home }) => ({
    home: { ...withPlayer(home, rabbit, id), ...(left && { [left]: displaced }) },
  }));
  changeSeat(rabbit, { role: 'child' });
  carryIntoGame(left && roleOf(left) === 'child' ? [left, rabbit] : [rabbit]);
}

export function seatInGame(rabbit: Rabbit, id: string | undefined): void {
  seating.change(({ game }) => ({
    game: game && { ...game, ids: withPlayer(game.ids, rabbit, id) },
  }));
}

export const idsInRoom = (room: string): Ids =>
  seating.value.rooms.find((each) => each.room === room)?.ids ?? {};

export const childInRoom = (room: string, rabbit: Rabbit): Child | undefined =>
  childById(idsInRoom(room)[rabbit]);

export function seatInRoom(room: string, rabbit: Rabbit, id: string | undefined): void {
  seating.change(({ rooms }) => {
    const before = rooms.find((each) => each.room === room);
    const seated = { room, ids: withPlayer(before?.ids ?? {}, rabbit, id) };
    return { rooms: [seated, ...rooms.filter((each) => each !== before)].slice(0, MOST_ROOMS) };
  });
}

export function hasRoomFor(isGrownUp: boolean): boolean {
  const { length } = children();
  if (isLocked()) return false;
  return isGrownUp ? everybody().length - length < MOST_GROWN_UPS : length < MOST_CHILDREN;
}

/** `undefined` where the device is locked or full. */
export function newPlayer(
  given: Partial<Pick<Child, 'name' | 'isGrownUp'>> = {},
): Child | undefined {
  if (!hasRoomFor(given.isGrownUp ?? false)) return undefined;
  const made = newRecords([given]);
  store.keep(made);
  admit(made);
  return made[0];
}

/** Where nobody known is waiting, home shows new children on the free rabbits. This makes their records. */
export function seatNewcomers(rabbits: readonly Rabbit[] = RABBITS): void {
  if (isSomebodyWaiting()) return;
  for (const rabbit of rabbits) {
    const isFree = !childOn(rabbit) && seating.value.home[rabbit] !== GUEST;
    const made = roleOf(rabbit) === 'child' && isFree && newPlayer();
    if (made) seatChild(rabbit, made.id);
  }
}

/** Whose gardens home shows: the seated children's first. In a class, the others' only while nobody is seated. */
export function gardenOwners(): { id: string; rabbit: Rabbit }[] {
  const here = atThisDevice().filter(({ isGrownUp }) => !isGrownUp);
  const seated = homeChildren().filter(({ isGrownUp }) => !isGrownUp);
  const owners = seated.length > 0 && here.length > FAMILY ? seated : [...seated, ...here];
  return [...new Set(owners)].map((child) => ({
    id: child.id,
    rabbit: RABBITS.find((rabbit) => childOn(rabbit) === child) ?? RABBITS[0],
  }));
}
