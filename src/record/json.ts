import { printParseErrorCode, visit } from 'jsonc-parser';
import { quoted, RecordError } from './error.ts';

/** A record nests four levels deep. The limit keeps the recursive parser from overflowing the stack. */
const MAX_DEPTH = 16;

/** Matches a string, to skip it, or a space that editors insert and JSON does not allow. */
const STRING_OR_SPACE = /"(?:[^"\\\n]|\\.)*"?|[^\S \t\r\n]|\u200b/g;

export function normalKey(key: string): string {
  return key.trim().toLowerCase();
}

/** Like `JSON.parse`, but errors give the line and column in every browser, and a repeated key is an error. */
export function parseJson(source: string): unknown {
  const text = source.replace(STRING_OR_SPACE, (found) => (found[0] === '"' ? found : ' '));
  if (text.trim() === '') throw new RecordError('empty', 'the file is empty');

  const fail = (line: number, column: number, cause: string): never => {
    throw new RecordError('syntax', `line ${line + 1}, column ${column + 1}: ${cause}`, line + 1);
  };
  const open: Set<string>[] = [];
  const begin = (_offset: number, _length: number, line: number, column: number): void => {
    if (open.push(new Set()) > MAX_DEPTH) fail(line, column, 'nested too deeply for a game record');
  };
  const end = (): void => void open.pop();

  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, _offset, _length, line, column) {
        const keys = open[open.length - 1];
        if (keys.has(normalKey(key))) fail(line, column, `the key ${quoted(key)} is given twice`);
        keys.add(normalKey(key));
      },
      onError(code, offset, length, line, column) {
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        const found = text.slice(offset, offset + length);
        const where = found ? `at ${quoted(found)}` : 'at the end of the file';
        fail(line, column, `not valid JSON (${cause} ${where})`);
      },
    },
    { disallowComments: true },
  );
  return JSON.parse(text);
}
