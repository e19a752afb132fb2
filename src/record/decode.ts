import { RecordError } from './error.ts';

/** Without a byte-order mark, UTF-16 shows by the zero byte beside a record's first character. */
function encodingOf([a, b]: Uint8Array): string {
  if ((a === 0xff && b === 0xfe) || (a !== 0 && b === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** As much as can be read, with a mark for each byte that cannot. */
export function decodeRoughly(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** Text from UTF-8 or UTF-16. Older code pages are refused, since a guess could garble a name. */
export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    const line = decodeRoughly(bytes).split('\ufffd')[0].split('\n').length;
    const cause = 'this is not UTF-8 or UTF-16 text; save the file as UTF-8';
    throw new RecordError('encoding', `line ${line}: ${cause}`, line);
  }
}
