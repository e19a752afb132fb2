// The names in a class list, as somebody pastes it or a spreadsheet saves it.
import Papa from 'papaparse';
import { line } from '../../../text/line.ts';
import { LONGEST_NAME, MOST_CHILDREN } from '../../profile/child.ts';
import { Problem } from './problem.ts';

type Row = readonly string[];

/** Far more than a class with all its columns. In characters. */
const LONGEST_LIST = 200_000;

// Headings, without accents and in lower case.
const FIRST_NAME =
  /^(first ?names?|given ?names?|forenames?|prenoms?|vornamen?|rufname|voorna(am|men)|roepnaam)\b/;
const SURNAME =
  /^(last ?name|family ?name|surname|nom de famille|nachname|familienname|achternaam|familienaam)\b/;
const NAME = /^(full name|names?|namen|noms?|naam)\b/;
const CHILD =
  /^(child(ren)?|pupils?|students?|enfants?|eleves?|kind(er|eren)?|schuler(in)?|leerling(en)?)\b/;
const TITLE =
  /\b(class|classe|klasse|klas|group|groupe|gruppe|groep|list|liste|lijst|school|ecole|schule|section|year)\b|klassenl|\d{4}/;

const plain = (cell: string): string =>
  cell.normalize('NFD').replace(/\p{M}/gu, '').replace(/_/g, ' ').toLowerCase();
const isWord = (cell = ''): boolean => /\p{L}|\p{Extended_Pictographic}|^[=+@]/u.test(cell);
const filled = (row: Row): number => row.filter(Boolean).length;

/** Throws `Problem` for a file that is no text. */
export async function textOf(bytes: Uint8Array): Promise<string> {
  const { decodeText } = await import('../../../record/text.ts');
  const text = decodeText(bytes);
  // A workbook, a PDF or a photo.
  if (text.startsWith('%PDF') || /[^\P{Cc}\t\n\r\x80-\x9f]/u.test(text))
    throw new Problem(line('class-not-text'));
  return text;
}

/** The delimiter that most lines have. A title or a single column misleads Papa's own guess. */
function delimiterOf(text: string): string {
  const lines = text.replace(/"[^"]*"/g, '').split(/[\r\n]+/);
  const score = (delimiter: string): number =>
    lines.filter((each) => each.includes(delimiter)).length;
  return ['\t', ';', ','].reduce((best, next) => (score(next) > score(best) ? next : best));
}

function rowsOf(text: string): Row[] {
  const [, declared, body] = /^\ufeff?(?:"?sep=(.)"?\r?\n)?(.*)$/s.exec(text) as string[];
  const { data, errors } = Papa.parse<string[]>(body.replace(/\r\n?/g, '\n'), {
    delimiter: declared ?? delimiterOf(body),
    newline: '\n',
  });
  const unclosed = errors.find(({ type }) => type === 'Quotes');
  if (unclosed) throw new Problem(line('class-quote', { n: (unclosed.row ?? 0) + 1 }));
  return data
    .map((row) => row.map((cell) => cell.replace(/\s+/g, ' ').trim().normalize()))
    .filter((row) => filled(row) > 0);
}

function isHeader(row: Row, at: number, rows: readonly Row[]): boolean {
  const has = (heading: RegExp): boolean => row.some((cell) => heading.test(plain(cell)));
  // "Child", "Kind" and "Schuler" are surnames too, so they count only where a table begins.
  const isFirst = rows.slice(0, at).every((above) => filled(above) < Math.max(2, filled(row)));
  return [FIRST_NAME, SURNAME, NAME].some(has) || (isFirst && has(CHILD));
}

/** Under a header: the first names, with a surname's initial where two children share one. */
function underHeader(header: Row, rows: readonly Row[]): string[] {
  const column = (heading: RegExp, not = -1): number =>
    header.findIndex((cell, i) => i !== not && heading.test(plain(cell)));
  const first =
    [FIRST_NAME, NAME, CHILD, SURNAME].map((heading) => column(heading)).find((at) => at >= 0) ?? 0;
  const last = Math.max(column(SURNAME, first), column(NAME, first), column(CHILD, first));
  const named = rows.filter((row) => isWord(row[first]));
  return named.map((row) => {
    const isShared = named.some((other) => other !== row && other[first] === row[first]);
    return isShared && row[last] ? `${row[first]} ${[...row[last]][0]}.` : row[first];
  });
}

/** Without one: the first column of words that are not capitals, as surnames often are, nor all alike. */
function withoutHeader(all: readonly Row[]): string[] {
  if (all.length === 1) return all[0].filter(isWord);
  const [top, second] = all;
  const isTitle =
    (TITLE.test(plain(top.join(' '))) && filled(top) === 1) ||
    (filled(top) === 1 && all.slice(1).every((row) => filled(row) > 1) && filled(second) > 1);
  const rows = all.slice(Number(isTitle));
  const columns = rows[0]
    .map((_, at) => rows.map((row) => row[at]).filter(isWord))
    .filter((cells) => cells.length > rows.length / 2);
  const isLikely = (cells: Row): boolean =>
    cells.some((cell) => cell !== cell.toUpperCase()) && new Set(cells).size > 1;
  return columns.find(isLikely) ?? columns.at(0) ?? [];
}

/** Throws `Problem`. */
export function namesIn(text: string): string[] {
  if (text.length > LONGEST_LIST) throw new Problem(line('class-too-many', { n: MOST_CHILDREN }));
  const rows = rowsOf(text);
  if (rows.length === 0) return [];
  // The last among the top rows, since a title may say "pupils" too.
  const header = rows.slice(0, 6).map(isHeader).lastIndexOf(true);
  const found =
    header === -1 ? withoutHeader(rows) : underHeader(rows[header], rows.slice(header + 1));
  const names = found.map((name) => name.replace(/^(\d+[.)]|[-•*])\s+/, ''));
  const tooLong = names.find((name) => name.length > LONGEST_NAME);
  if (tooLong)
    throw new Problem(
      line('class-long-name', { name: tooLong.slice(0, LONGEST_NAME), n: LONGEST_NAME }),
    );
  if (names.length > MOST_CHILDREN) throw new Problem(line('class-too-many', { n: MOST_CHILDREN }));
  return names;
}

/** One name to a line, such that `namesIn` finds them again. */
export const listOf = (names: readonly string[]): string =>
  Papa.unparse(
    names.map((name) => [name]),
    { newline: '\n', quotes: (name: string) => name.includes(';') },
  );
