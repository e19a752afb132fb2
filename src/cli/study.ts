import { readRecordFile } from '../node/record-file.ts';
import { loadTable } from '../node/table-file.ts';
import type { GameRecord } from '../record/index.ts';
import type { Choice } from '../rules/index.ts';
import { createAnalyser, type Analyser } from '../solver/index.ts';

/** A record with an analyser for it. Only two players need the table. */
export async function openForStudy(file: string): Promise<[GameRecord, Analyser]> {
  const record = await readRecordFile(file);
  return [record, createAnalyser(record.players.length === 2 ? loadTable() : null)];
}

export const CHOICE_WORDS: Record<Choice, string> = {
  'one-die': 'one die',
  'two-dice': 'two dice',
  stay: 'staying',
  clockwise: 'clockwise',
  anticlockwise: 'anticlockwise',
};

export function accuracy(exact: boolean): string {
  return exact
    ? 'The chances are exact, for perfect play from each position on.'
    : 'With three or four players the chances are estimates.';
}
