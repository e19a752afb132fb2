// A child, as this device stores one and as a file carries one.
import * as z from 'zod/mini';
import { MAX_NAME_LENGTH } from '../../record/record.ts';
import { MOTIFS, type Motif } from '../../rules/index.ts';

export const CHILDREN_FORMAT = 'rabbit-race-children/1';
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

/** A class has more children than the game has motifs, so a picture also has a frame. */
export const FRAMES = [0, 1, 2, 3] as const;

const word = z.string().check(z.maxLength(20));
/** In milliseconds since 1970. */
const time = z.number();

/** `x` and `y` are hundredths of the garden. */
const gift = z.object({ kind: word, x: z.number(), y: z.number(), at: time });

const played = z.object({
  id: word,
  at: time,
  /** `null` while it waits to be chosen. */
  gift: z.optional(z.nullable(gift)),
  /** The computer rabbit that was clearly beaten. */
  beat: z.optional(word),
});

export const childSchema = z.object({
  id: z.string().check(z.regex(/^[0-9a-f]{8}$/)),
  picture: z.enum(MOTIFS),
  frame: z.literal(FRAMES),
  name: z.string().check(z.maxLength(MAX_NAME_LENGTH)),
  level: z.enum(LEVELS),
  /** When one of the four above was last set. Of two copies, the later holds. */
  changedAt: time,
  learned: z.array(word),
  games: z.array(played),
  /** By skill, the time of each try: negative unless it was right unaided. */
  tries: z.record(word, z.array(time)),
});

export type Child = z.infer<typeof childSchema>;
export type Played = z.infer<typeof played>;
export type Gift = z.infer<typeof gift>;
export type Avatar = Pick<Child, 'picture' | 'frame'>;

export const isSameAvatar = (a: Avatar, b: Avatar): boolean =>
  a.picture === b.picture && a.frame === b.frame;

/** The first avatar that nobody has, going through the motifs from `wish` on. */
export function freeAvatar(taken: readonly Avatar[], wish: Motif = MOTIFS[0]): Avatar {
  const from = MOTIFS.indexOf(wish);
  const avatars = FRAMES.flatMap((frame) =>
    MOTIFS.map((_, i) => ({ picture: MOTIFS[(from + i) % MOTIFS.length], frame })),
  );
  return (
    avatars.find((avatar) => !taken.some((other) => isSameAvatar(avatar, other))) ?? avatars[0]
  );
}

export const newId = (): string =>
  crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, '0');

export function newChild(id: string, avatar: Avatar, name: string, level: Level): Child {
  return { id, ...avatar, name, level, changedAt: Date.now(), learned: [], games: [], tries: {} };
}

/** Later than `last` even if the clock has been put back, or stands still. */
export const timeAfter = (last = 0): number => Math.max(Date.now(), Math.abs(last) + 1);
