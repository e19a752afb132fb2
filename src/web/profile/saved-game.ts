import * as z from 'zod/mini';
import { checkRecord } from '../../record/check.ts';
import { replay, type GameRecord, type Player } from '../../record/record.ts';
import { view, type Rabbit } from '../../rules/index.ts';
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

const placeOf = ({ cards, actions }: GameRecord): string =>
  `${cards.map(({ top }) => top).join()} ${actions.length}`;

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

/** A game lasts until its result has been seen. */
export function hasGameInProgress(): boolean {
  const record = savedGame.read();
  if (record === null) return false;
  return view(replay(record)).phase !== 'over' || bookmark.read(record) !== null;
}

export function renameInSavedGame(rabbit: Rabbit, typed: string, of: 'child' | 'computer'): void {
  const record = savedGame.read();
  if (record === null || !hasGameInProgress()) return;
  const name = typed.trim() || undefined;
  const players = record.players.map((each) =>
    each.rabbit === rabbit && (each.bot ? 'computer' : 'child') === of ? { ...each, name } : each,
  );
  savedGame.write({ ...record, players });
}

/** A deleted child's name goes from a finished game too. */
export function forgetName(gone: string): void {
  const record = savedGame.read();
  const isGone = ({ name }: Player): boolean => name === gone.trim();
  if (!record?.players.some(isGone)) return;
  const players = record.players.map((each) =>
    isGone(each) ? { ...each, name: undefined } : each,
  );
  savedGame.write({ ...record, players });
}
