// The children of this device, and which of them has which rabbit at home.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { Player } from '../../record/record.ts';
import { RABBITS, type Motif, type Rabbit } from '../../rules/index.ts';
import { notify } from '../platform/notices.ts';
import { Slot, type Format } from '../platform/storage.ts';
import {
  CHILDREN_FORMAT,
  childSchema,
  freeAvatar,
  MOST_CHILDREN,
  newChild,
  newId,
  type Child,
  type Avatar,
} from './child.ts';
import { changeSeat, settings } from './settings.ts';

const schema = z.object({
  format: z.literal(CHILDREN_FORMAT),
  children: z.array(childSchema),
  /** By rabbit, the id of its child. */
  seated: z.record(z.string(), z.string()),
});

export type Household = z.infer<typeof schema>;

export const NOBODY: Household = { format: CHILDREN_FORMAT, children: [], seated: {} };
export const HOUSEHOLD_FORMAT: Format<Household> = { check: (stored) => schema.parse(stored) };

const FIRST_PICTURES: Record<Rabbit, Motif> = {
  red: 'ladybird',
  blue: 'butterfly',
  white: 'hedgehog',
  purple: 'sunflower',
};

const slot = new Slot('rabbit-race.children', HOUSEHOLD_FORMAT);
const household = signal(NOBODY);
let toldOfLimit = false;

export const children = (): readonly Child[] => household.value.children;

/** After the settings, which hold the names and levels from before there were children. */
export function loadChildren(): void {
  const load = (): void => void (household.value = slot.read() ?? NOBODY);
  load();
  slot.watch(load);
  for (const rabbit of RABBITS) {
    const { role, name, level } = settings.value.seats[rabbit];
    if (role !== 'computer' && (name || level !== 'guided') && isNew(childOn(rabbit)))
      changeChild(rabbit, () => ({}));
  }
}

/** Returns whether it could be stored. */
export function changeHousehold(change: (now: Household) => Partial<Household>): boolean {
  const now = slot.read() ?? NOBODY;
  const next = { ...now, ...change(now) };
  const isStored = slot.write(next);
  household.value = next;
  return isStored;
}

const takerOf = (rabbit: Rabbit, { children, seated }: Household): Child | undefined =>
  children.find(({ id }) => id === seated[rabbit]);

/** New children are not stored yet, so each must also avoid the avatars of those before it. */
function newAvatar(rabbit: Rabbit, home: Household): Avatar {
  const taken: Avatar[] = [...home.children];
  for (const earlier of RABBITS.slice(0, RABBITS.indexOf(rabbit)))
    if (!takerOf(earlier, home)) taken.push(freeAvatar(taken, FIRST_PICTURES[earlier]));
  return freeAvatar(taken, FIRST_PICTURES[rabbit]);
}

/**
 * A rabbit that nobody has taken has a new child, so that a fresh browser needs no set-up. Its id is
 * the rabbit's colour, and it is stored only once there is something to remember.
 */
export function childOn(rabbit: Rabbit, home = household.value): Child {
  const known = takerOf(rabbit, home);
  if (known) return known;
  const { seats, learned } = settings.value;
  const { role, name, level } = seats[rabbit];
  const avatar = newAvatar(rabbit, home);
  return { ...newChild(rabbit, avatar, role === 'computer' ? '' : name, level), learned };
}

/** Where the device knows children, one of them is likelier to come than a new one. */
export const awaitsChild = (rabbit: Rabbit): boolean =>
  children().length > 0 && !(rabbit in household.value.seated);

const rabbitNamed = (id: string): Rabbit | undefined => RABBITS.find((rabbit) => rabbit === id);

export const isNew = ({ id }: Child): boolean => rabbitNamed(id) !== undefined;

/** Also for the id of a new child, before and after it is stored. */
export function childById(id: string, home = household.value): Child | undefined {
  const rabbit = rabbitNamed(id);
  return rabbit ? childOn(rabbit, home) : home.children.find((child) => child.id === id);
}

export function changeChild(id: string, change: (child: Child) => Partial<Child>): void {
  const home = slot.read() ?? NOBODY;
  const child = childById(id, home);
  if (!child) return;
  const next = { ...child, ...change(child) };
  const rabbit = rabbitNamed(child.id);
  if (!rabbit) {
    changeHousehold(() => ({ children: home.children.map((old) => (old === child ? next : old)) }));
  } else if (home.children.length < MOST_CHILDREN) {
    next.id = newId();
    const seated = { ...home.seated, [rabbit]: next.id };
    const isStored = changeHousehold(() => ({ children: [...home.children, next], seated }));
    // They are the child's now, and must go when the child is deleted.
    if (isStored && (child.name || child.level !== 'guided'))
      changeSeat(rabbit, { name: '', level: 'guided' });
  } else if (!toldOfLimit) {
    toldOfLimit = true;
    notify('notice-many-children');
  }
}

/** The rabbits that are awake at home. */
export function homePlayers(): Player[] {
  const { seats } = settings.value;
  return RABBITS.filter((rabbit) => seats[rabbit].role !== 'off').map((rabbit) => {
    const { role, bot } = seats[rabbit];
    const name = (role === 'child' ? childOn(rabbit) : seats[rabbit]).name.trim();
    return { rabbit, ...(name && { name }), ...(role === 'computer' && { bot }) };
  });
}

/** The children of the four rabbits, those who are playing at home first. */
export function homeChildren(): Child[] {
  const { seats } = settings.value;
  const plays = (rabbit: Rabbit): number => Number(seats[rabbit].role === 'child');
  return [...RABBITS].sort((a, b) => plays(b) - plays(a)).map((rabbit) => childOn(rabbit));
}
