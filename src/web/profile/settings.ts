import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { MAX_NAME_LENGTH } from '../../record/record.ts';
import { GAME_KINDS, MIN_PLAYERS, RABBITS, type Rabbit } from '../../rules/index.ts';
import { Slot, type Format } from '../platform/storage.ts';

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
] as const;
export type Lesson = (typeof LESSONS)[number];

const FORMAT = 'rabbit-race-settings/2';

const seat = z.object({
  role: z.enum(ROLES),
  /** The computer's. A child's name and level move from here to `children.ts` when the page starts. */
  name: z.string().check(z.maxLength(MAX_NAME_LENGTH)),
  level: z.enum(['guided', 'myself']),
  bot: z.enum(OPPONENTS),
});

const schema = z.object({
  format: z.literal(FORMAT),
  language: z.nullable(z.string()),
  voice: z.boolean(),
  /** The voices that a grown-up has chosen, one for each language at most. */
  voices: z.array(z.object({ language: z.string(), name: z.string() })),
  sounds: z.boolean(),
  fast: z.boolean(),
  seats: z.object({ red: seat, blue: seat, white: seat, purple: seat }),
  game: z.enum(GAME_KINDS),
  /** Who begins; `null` to draw lots. */
  first: z.nullable(z.enum(RABBITS)),
  /** The lessons that a new child on this device is not taught. */
  learned: z.array(z.string()),
});

export type Settings = z.infer<typeof schema>;
export type SeatSettings = z.infer<typeof seat>;

const ASLEEP: SeatSettings = { role: 'off', name: '', level: 'guided', bot: 'easy' };

export const DEFAULTS: Settings = {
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
  learned: [],
};

function fromVersion1(old: unknown): unknown {
  const { learned } = old as { learned: string[] };
  // Version 1 taught a lucky carrot along with any other.
  const lucky = learned.includes('turn') ? ['lucky'] : [];
  return {
    ...(old as object),
    format: FORMAT,
    voices: [],
    game: 'whole',
    learned: [...learned, ...lucky],
  };
}

export const SETTINGS_FORMAT: Format<Settings> = {
  migrations: new Map([['rabbit-race-settings/1', fromVersion1]]),
  check(parsed) {
    const checked = schema.parse(parsed);
    const awake = RABBITS.filter((rabbit) => checked.seats[rabbit].role !== 'off');
    if (awake.length < MIN_PLAYERS) throw new Error('too few rabbits are awake');
    return checked;
  },
};

const slot = new Slot('rabbit-race.settings', SETTINGS_FORMAT);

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
