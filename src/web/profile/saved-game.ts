import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { checkRecord } from '../../record/check.ts';
import { replay, type GameRecord, type Player } from '../../record/record.ts';
import { rulesOf, view, type Rules } from '../../rules/index.ts';
import { Slot } from '../platform/storage.ts';

/** This device's game, stored as a plain record after every action. */
export const savedGame = new Slot('rabbit-race.game', { check: checkRecord });

const FORMAT = 'rabbit-race-bookmark/1';

const schema = z.object({
  format: z.literal(FORMAT),
  /** Which game, and which of its actions. */
  at: z.string(),
  /** How many of that action's events have been acted out; `null` for all. */
  shown: z.nullable(z.number()),
});
const slot = new Slot('rabbit-race.bookmark', { check: (stored) => schema.parse(stored) });

/** Tells one game from another, by how its cards were laid out. */
export const layoutOf = ({ cards }: GameRecord): string => cards.map(({ top }) => top).join();

const placeOf = (record: GameRecord): string => `${layoutOf(record)} ${record.actions.length}`;

/**
 * A record takes a carrot, turns its card and names the next goal in one action, but a child does
 * these one by one. The bookmark keeps how far they have come, beside a record that stays plain.
 */
export const bookmark = {
  /** `null` if nothing of the record's last action is left to show. */
  read(record: GameRecord): number | null {
    const mark = slot.read();
    return mark?.at === placeOf(record) ? mark.shown : null;
  },
  write(record: GameRecord, shown: number | null): void {
    slot.write({ format: FORMAT, at: placeOf(record), shown });
  },
};

const LENGTH_FORMAT = 'rabbit-race-length/1';
const lengthSchema = z.object({
  format: z.literal(LENGTH_FORMAT),
  of: z.string(),
  carrots: z.number(),
});
const lengthSlot = new Slot('rabbit-race.length', {
  check: (stored) => lengthSchema.parse(stored),
});

/** "Last carrot" shortens the record's own rules, so the length that was dealt is kept beside it. */
export const fullLength = {
  read(record: GameRecord): Rules {
    const kept = lengthSlot.read();
    const rules = rulesOf(record);
    return kept?.of === layoutOf(record) ? { ...rules, carrots: kept.carrots } : rules;
  },
  write(record: GameRecord, { carrots }: Rules): void {
    lengthSlot.write({ format: LENGTH_FORMAT, of: layoutOf(record), carrots });
  },
};

/** A game lasts until its result has been seen. */
export function hasGameInProgress(): boolean {
  const record = savedGame.read();
  if (record === null) return false;
  return view(replay(record)).phase !== 'over' || bookmark.read(record) !== null;
}

/** Counts the changes of players, of which this tab gets no `storage` event. */
export const playersSaved = signal(0);

export function savePlayers(record: GameRecord, players: readonly Player[]): void {
  savedGame.write({ ...record, players });
  playersSaved.value = playersSaved.peek() + 1;
}

/** Gives these rabbits their new players in the game in progress. */
export function changePlayers(changed: readonly Player[]): void {
  const record = savedGame.read();
  if (record === null || changed.length === 0 || !hasGameInProgress()) return;
  const players = record.players.map(
    (old) => changed.find(({ rabbit }) => rabbit === old.rabbit) ?? old,
  );
  savePlayers(record, players);
}

/** A deleted child's name also goes from a game that was only opened, and points to nobody. */
export function forgetName(gone: string): void {
  const record = savedGame.read();
  const isGone = ({ name }: Player): boolean => name === gone.trim();
  if (!record?.players.some(isGone)) return;
  const players = record.players.map((each) =>
    isGone(each) ? { ...each, name: undefined } : each,
  );
  savePlayers(record, players);
}
