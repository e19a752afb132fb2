import { exactAnalyser } from '../node/table-file.ts';
import { opening, type GameRecord } from '../record/index.ts';
import { houseRules, view, type Choice, type Rules } from '../rules/index.ts';
import { createAnalyser, isSolved, type Analyser } from '../solver/index.ts';

/** The reader is slow to load, and most commands do not need it. */
export async function openRecord(file: string): Promise<GameRecord> {
  const { readRecordFile } = await import('../node/record-file.ts');
  return readRecordFile(file);
}

/** A record with an analyser for it. Only the whole game of two needs the table. */
export async function openWithAnalyser(file: string): Promise<[GameRecord, Analyser]> {
  const record = await openRecord(file);
  return [record, isSolved(view(opening(record))) ? exactAnalyser() : createAnalyser(null)];
}

export const CHOICE_WORDS: Record<Choice, string> = {
  'one-die': 'one die',
  'two-dice': 'two dice',
  stay: 'staying',
  clockwise: 'clockwise',
  anticlockwise: 'anticlockwise',
};

export function accuracy(exact: boolean, rules?: Rules): string {
  if (houseRules(rules)) return 'With house rules the chances are estimates.';
  return exact
    ? 'The chances are exact, for perfect play from each position on.'
    : 'With three or four players the chances are estimates.';
}
