import { readFileSync } from 'node:fs';
import { createAnalyser, readTable, type Analyser, type Table } from '../solver/index.ts';
import { packagePath } from './paths.ts';
import { fileError, UserError } from './user-error.ts';

export const TABLE_PATH = packagePath('data/chances.bin');

/** The table of winning chances. Throws `UserError` if the file is missing or damaged. */
export function loadTable(path = TABLE_PATH): Table {
  try {
    return readTable(readFileSync(path));
  } catch (error) {
    const { message } = fileError(path, error);
    throw new UserError(`${message}; "rabbit-race solve --output FILE" makes a new table`, {
      cause: error,
    });
  }
}

let analyser: Analyser | undefined;

/** An analyser with the shipped table, which is read on the first call. */
export function exactAnalyser(): Analyser {
  return (analyser ??= createAnalyser(loadTable()));
}
