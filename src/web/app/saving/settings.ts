import * as z from 'zod/mini';
import { MAX_NAME_LENGTH, type Player } from '../../../record/record.ts';
import { MIN_PLAYERS, RABBITS, type Rabbit } from '../../../rules/index.ts';
import { Store } from '../store.ts';
import { Slot } from './slot.ts';

export const ROLES = ['child', 'computer', 'off'] as const;
export const LEVELS = ['guided', 'myself'] as const;
export const OPPONENTS = ['easy', 'nearest', 'perfect'] as const;

const seat = z.object({
  role: z.enum(ROLES),
  name: z.string().check(z.maxLength(MAX_NAME_LENGTH)),
  level: z.enum(LEVELS),
  bot: z.enum(OPPONENTS),
});

const schema = z.object({
  format: z.literal('rabbit-race-settings/1'),
  language: z.nullable(z.string()),
  voice: z.boolean(),
  sounds: z.boolean(),
  fast: z.boolean(),
  seats: z.object({ red: seat, blue: seat, white: seat, purple: seat }),
  /** Who begins; `null` to draw lots. */
  first: z.nullable(z.enum(RABBITS)),
  /** The rules that have been taught on this device. */
  learned: z.array(z.string()),
});

export type Settings = z.infer<typeof schema>;
export type SeatSettings = z.infer<typeof seat>;

const ASLEEP: SeatSettings = { role: 'off', name: '', level: 'guided', bot: 'easy' };

export const DEFAULTS: Settings = {
  format: 'rabbit-race-settings/1',
  language: null,
  voice: true,
  sounds: true,
  fast: false,
  seats: {
    red: { ...ASLEEP, role: 'child' },
    blue: { ...ASLEEP, role: 'computer' },
    white: ASLEEP,
    purple: ASLEEP,
  },
  first: 'red',
  learned: [],
};

export function checkSettings(parsed: unknown): Settings {
  const checked = schema.parse(parsed);
  if (playersOf(checked).length < MIN_PLAYERS) throw new Error('too few rabbits are awake');
  return checked;
}

export function playersOf({ seats }: Settings): Player[] {
  return RABBITS.filter((rabbit) => seats[rabbit].role !== 'off').map((rabbit) => {
    const { role, name, bot } = seats[rabbit];
    return {
      rabbit,
      ...(name.trim() && { name: name.trim() }),
      ...(role === 'computer' && { bot }),
    };
  });
}

const slot = new Slot('rabbit-race.settings', checkSettings);

export const settings = new Store(DEFAULTS);

export function loadSettings(): void {
  const load = (): void => settings.set(slot.read() ?? DEFAULTS);
  load();
  slot.watch(load);
}

export function changeSettings(change: Partial<Settings>): void {
  const next = { ...(slot.read() ?? DEFAULTS), ...change };
  slot.write(next);
  settings.set(next);
}

export function changeSeat(rabbit: Rabbit, change: Partial<SeatSettings>): void {
  const { seats } = settings.value;
  changeSettings({ seats: { ...seats, [rabbit]: { ...seats[rabbit], ...change } } });
}
