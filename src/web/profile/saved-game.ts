import { checkRecord } from '../../record/check.ts';
import { replay } from '../../record/record.ts';
import { view } from '../../rules/index.ts';
import { Slot } from '../platform/storage.ts';

/** This device's game, stored as a plain record after every action. */
export const savedGame = new Slot('rabbit-race.game', { check: checkRecord });

export function hasGameInProgress(): boolean {
  const record = savedGame.read();
  return record !== null && view(replay(record)).phase !== 'over';
}
