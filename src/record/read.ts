import { checkRecord } from './check.ts';
import { RecordError } from './error.ts';
import { normalKey, parseJson } from './json.ts';
import type { GameRecord } from './record.ts';
import { decodeText } from './text.ts';

/** 1 MiB. A whole game takes about 5 kB. */
const MAX_RECORD_BYTES = 1024 * 1024;

/** Lets a caller refuse a file by its size, before reading it. */
export function checkRecordSize(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES) {
    throw new RecordError('too-large', 'the file is larger than 1 MB, the limit for a game record');
  }
}

/** Reads a record as people save or edit it. Throws `RecordError` for anything but a legal game. */
export function readRecord(input: string | Uint8Array): GameRecord {
  checkRecordSize(input.length);
  const text = typeof input === 'string' ? input : decodeText(input);
  // For a photo, a PDF or a letter, a message about JSON syntax would mislead.
  if (!/^[\s\u200b]*([{[]|$)|"\s*rabbit-race\//i.test(text))
    throw new RecordError('not-a-record', 'this is not a saved game of Rabbit Race');
  return checkRecord(tidy(parseJson(text)));
}

/** Normalises letter case, stray spaces and spelling. A player's name is only trimmed. */
function tidy(value: unknown, key?: string): unknown {
  if (typeof value === 'string') {
    if (key === 'name') return value.trim();
    const word = normalKey(value);
    if (key !== 'direction') return word;
    return word.replace(/^(anti|counter)[\s_-]*clockwise$/, 'anticlockwise');
  }
  if (Array.isArray(value)) return value.map((item) => tidy(item));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .map(([name, item]) => [normalKey(name), tidy(item, normalKey(name))])
      // Other programs write `null` for an optional value that is not there.
      .filter(([name, item]) => item !== null || (name !== 'name' && name !== 'bot')),
  );
}
