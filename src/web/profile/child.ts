// A child's record, as this device stores one and as a file carries one. docs/children.md describes it.
import * as z from 'zod/mini';
import { CHILD_PICTURES, GROWN_UP_PICTURES } from '../../art/avatars/names.ts';
import { MAX_NAME_LENGTH } from '../../record/record.ts';
import { MOTIFS } from '../../rules/index.ts';

export const MOST_CHILDREN = 60;
/** As it can be typed. A record allows more. */
export const LONGEST_NAME = 40;
/** Of each child, the latest so many are kept: games, gifts, and tries at each skill. */
export const KEPT = { games: 300, gifts: 60, tries: 20 } as const;

export const LEVELS = ['first', 'guided', 'myself', 'sums'] as const;
export type Level = (typeof LEVELS)[number];

export const SUMS = ['1+1', '1+2', '1+3', '2+2', '2+3', '3+3'] as const;
export const SKILLS = ['twin', 'way', 'dice', 'hops', 'die', ...SUMS] as const;
export type Skill = (typeof SKILLS)[number];

/** A device can hold more children than there are pictures, so a picture also has a frame. */
export const FRAMES = [0, 1, 2, 3] as const;

/** For a child with a switch: how long each choice may be lit, in milliseconds. */
export const SCAN_TIME = { shortest: 100, longest: 60_000 } as const;

/** What somebody chooses for a child. Each has a version of its own. */
export const FIELDS = [
  'name',
  'picture',
  'frame',
  'level',
  'hat',
  'language',
  'scanning',
  'group',
] as const;
export type Field = (typeof FIELDS)[number];
export const VERSIONED = [...FIELDS, 'lessons'] as const;

const id = z.string().check(z.regex(/^[0-9a-f]{8}$/));
const word = z.string().check(z.maxLength(20));
const count = z.int().check(z.minimum(0));
/** In milliseconds since 1970. */
const time = z.number();

/** `x` and `y` are hundredths of the garden. A plant without `growth` is fully grown. */
const gift = z.object({
  kind: word,
  x: z.number(),
  y: z.number(),
  at: time,
  growth: z.optional(z.number()),
});

const played = z.object({
  id: word,
  at: time,
  /** `null` while it waits to be chosen. */
  gift: z.optional(z.nullable(gift)),
  /** The computer rabbit that was clearly beaten. */
  beat: z.optional(word),
});

const identity = {
  id,
  /** The ids of the children who were joined into this one. */
  aliases: z._default(z.array(id), []),
  /** The place in lists, which is the same on every device. */
  order: z._default(count, 0),
  /** How often a deletion has been undone. A deletion holds against copies that count no more. */
  restored: z._default(count, 0),
};

export const childSchema = z.object({
  ...identity,
  name: z.string().check(z.maxLength(MAX_NAME_LENGTH)),
  picture: z.enum([...CHILD_PICTURES, ...GROWN_UP_PICTURES, ...MOTIFS]),
  frame: z.literal(FRAMES),
  level: z.enum(LEVELS),
  /** A gift from the garden that the child's rabbit wears. */
  hat: z._default(z.nullable(word), null),
  /** `null` for the page's. */
  language: z._default(z.nullable(word), null),
  /** For play with a switch: milliseconds for each choice, or stepping by a second switch. */
  scanning: z._default(
    z.nullable(
      z.union([
        z.int().check(z.minimum(SCAN_TIME.shortest), z.maximum(SCAN_TIME.longest)),
        z.literal('step'),
      ]),
    ),
    null,
  ),
  /** The part of the class that shares a tablet; 0 for none. */
  group: z._default(count.check(z.maximum(MOST_CHILDREN)), 0),
  /** A change counts one more than the version that it replaces. What is missing is 0. */
  versions: z._default(z.partialRecord(z.enum(VERSIONED), z.int()), {}),
  isGrownUp: z._default(z.boolean(), false),
  learned: z.array(word),
  /** The lessons whose step has been done right once. */
  practised: z._default(z.array(word), []),
  games: z.array(played),
  /** By skill, the time of each try: negative unless it was right unaided. */
  tries: z.record(word, z.array(time)),
});

/** All that is left of a deleted child. */
export const deletionSchema = z.object({ ...identity, deleted: z.literal(true) });

export type Child = z.infer<typeof childSchema>;
export type Deletion = z.infer<typeof deletionSchema>;
export type ChildRecord = Child | Deletion;
export type Played = z.infer<typeof played>;
export type Gift = z.infer<typeof gift>;
export type Description = Partial<Pick<Child, Field>>;
export type Avatar = Pick<Child, 'picture' | 'frame'>;
export type Scanning = Child['scanning'];

export const isLiving = (record: ChildRecord): record is Child => !('deleted' in record);
export const idsOf = ({ id, aliases }: ChildRecord): string[] => [id, ...aliases];
export const versionOf = ({ versions }: Child, field: Field | 'lessons'): number =>
  versions[field] ?? 0;
/** The versions that came from the first format are negative, and every change is above them. */
export const versionAfter = (...seen: number[]): number => Math.max(0, ...seen) + 1;

export const newId = (): string =>
  crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, '0');

export function newChild(given: Pick<Child, 'id'> & Avatar & Partial<Child>): Child {
  const blank = { name: '', level: 'guided', learned: [], games: [], tries: {} };
  return childSchema.parse({ ...blank, ...given });
}

export function described(child: Child, change: Description): Child {
  let next = child;
  for (const field of FIELDS) {
    if (change[field] === undefined || change[field] === child[field]) continue;
    const versions = { ...next.versions, [field]: versionAfter(versionOf(child, field)) };
    next = { ...next, [field]: change[field], versions };
  }
  return next;
}

export function deletionOf({ id, aliases, order, restored }: ChildRecord): Deletion {
  return { id, aliases, order, restored, deleted: true };
}

/**
 * Later than `last` even if the clock is behind. The random part keeps two devices with such a
 * clock from giving two tries one time, which would count them as one.
 */
export const timeAfter = (last = 0): number =>
  Math.max(Date.now(), Math.abs(last)) + 1 + Math.floor(Math.random() * 999);
