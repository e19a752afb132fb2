import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { MAX_NAME_LENGTH } from '../../record/record.ts';
import { GAME_KINDS, MIN_PLAYERS, RABBITS, type Rabbit } from '../../rules/index.ts';
import { browserStorage, migrated, Slot, type Format } from '../platform/storage.ts';
import type { Child } from './child.ts';

export const ROLES = ['child', 'computer', 'off'] as const;
export const OPPONENTS = ['easy', 'nearest', 'perfect'] as const;
/** The rules that are taught when they first matter. */
export const LESSONS = [
  'flip',
  'twin',
  'roll',
  'hop',
  'count',
  'turn',
  'lucky',
  'again',
  'together',
  'gardener',
  'first',
  'number',
  'land',
  'opening',
  'grown-up',
] as const;
export type Lesson = (typeof LESSONS)[number];

const KEY = 'rabbit-race.settings';
const FORMAT = 'rabbit-race-settings/3';
const SECOND_FORMAT = 'rabbit-race-settings/2';

const seat = z.object({
  role: z.enum(ROLES),
  /** The name and the strength are the computer's, for when it has this rabbit. */
  name: z.string().check(z.maxLength(MAX_NAME_LENGTH)),
  bot: z.enum(OPPONENTS),
});

const flag = (initial: boolean): z.ZodMiniDefault<z.ZodMiniBoolean> =>
  z._default(z.boolean(), initial);

const schema = z.object({
  format: z.literal(FORMAT),
  language: z.nullable(z.string()),
  voice: z.boolean(),
  /** The device's own voice speaks in place of the recorded one. */
  deviceVoice: flag(false),
  /** The voices that a grown-up has chosen, one for each language at most. */
  voices: z.array(z.object({ language: z.string(), name: z.string() })),
  sounds: z.boolean(),
  music: flag(true),
  fast: z.boolean(),
  /** The tablet lies on a table, with players all round it. */
  flat: flag(false),
  /** Each rule is explained to whoever has not learned it yet. */
  explain: flag(true),
  seats: z.object({ red: seat, blue: seat, white: seat, purple: seat }),
  game: z.enum(GAME_KINDS),
  /** Who begins; `null` to draw lots. */
  first: z.nullable(z.enum(RABBITS)),
  /** `after-this-game`, or the local date on which the rabbits went to sleep, as in 2026-01-31. */
  bedtime: z._default(z.nullable(z.string()), null),
  installHintShown: flag(false),
});

export type Settings = z.infer<typeof schema>;
export type SeatSettings = z.infer<typeof seat>;

const ASLEEP: SeatSettings = { role: 'off', name: '', bot: 'easy' };

export const DEFAULTS: Settings = schema.parse({
  format: FORMAT,
  language: null,
  voice: true,
  voices: [],
  sounds: true,
  fast: false,
  seats: {
    red: { ...ASLEEP, role: 'child' },
    blue: { ...ASLEEP, role: 'computer' },
    white: ASLEEP,
    purple: ASLEEP,
  },
  game: 'whole',
  first: 'red',
});

/** What versions 1 and 2 held of children. */
const secondSchema = z.looseObject({
  format: z.literal(SECOND_FORMAT),
  seats: z.record(z.enum(RABBITS), z.extend(seat, { level: z.enum(['guided', 'myself']) })),
  learned: z.array(z.string()),
});
/** Version 2 switched the explanations off by marking all of its lessons as learned. */
const LESSONS_OF_VERSION_2 = 13;

function fromVersion1(old: unknown): unknown {
  const { learned } = old as { learned: string[] };
  // Version 1 taught a lucky carrot along with any other.
  const lucky = learned.includes('turn') ? ['lucky'] : [];
  return {
    ...(old as object),
    format: SECOND_FORMAT,
    voices: [],
    game: 'whole',
    learned: [...learned, ...lucky],
  };
}

function fromVersion2(stored: unknown): unknown {
  const { seats, learned, ...rest } = secondSchema.parse(stored);
  for (const each of Object.values(seats)) if (each.role !== 'computer') each.name = '';
  return { ...rest, format: FORMAT, seats, explain: learned.length < LESSONS_OF_VERSION_2 };
}

const FROM_VERSION_1 = ['rabbit-race-settings/1', fromVersion1] as const;

export const SETTINGS_FORMAT: Format<Settings> = {
  migrations: new Map([FROM_VERSION_1, [SECOND_FORMAT, fromVersion2]]),
  check(parsed) {
    const checked = schema.parse(parsed);
    const awake = RABBITS.filter((rabbit) => checked.seats[rabbit].role !== 'off');
    if (awake.length < MIN_PLAYERS) throw new Error('too few rabbits are awake');
    return checked;
  },
};

/** The children that the stored settings still describe, if they are of version 1 or 2. */
export function childrenInOldSettings(): { rabbit: Rabbit; child: Partial<Child> }[] {
  try {
    const { seats, learned } = migrated(JSON.parse(browserStorage.getItem(KEY) ?? ''), {
      migrations: new Map([FROM_VERSION_1]),
      check: (stored) => secondSchema.parse(stored),
    });
    const hasLessons = learned.length > 0 && learned.length < LESSONS_OF_VERSION_2;
    return RABBITS.flatMap((rabbit) => {
      const { role, name, level } = seats[rabbit];
      const isDescribed = name || level !== 'guided' || (role === 'child' && hasLessons);
      return role !== 'computer' && isDescribed
        ? [{ rabbit, child: { name, level, learned } }]
        : [];
    });
  } catch {
    return [];
  }
}

const slot = new Slot(KEY, SETTINGS_FORMAT);

export const settings = signal(DEFAULTS);

export function loadSettings(): void {
  const load = (): void => void (settings.value = slot.read() ?? DEFAULTS);
  load();
  slot.watch(load);
}

export function changeSettings(change: Partial<Settings>): void {
  const next = { ...(slot.read() ?? DEFAULTS), ...change };
  slot.write(next);
  settings.value = next;
}

export function changeSeat(rabbit: Rabbit, change: Partial<SeatSettings>): void {
  const { seats } = settings.value;
  changeSettings({ seats: { ...seats, [rabbit]: { ...seats[rabbit], ...change } } });
}
