// Our first guess at where the names are in a class list. The teacher sees it, and can change it.
import { widthOf, type List, type Row } from './list.ts';

/** A column's index, or `all` if every cell is a child. */
export type Column = number | 'all';

export interface Guess {
  /** The first row of children. Titles and the heading come before it. */
  readonly start: number;
  /** The heading's cells; empty if the list has none. */
  readonly heading: Row;
  readonly column: Column;
  /** The column to use where a cell of `column` is empty, as a calling name often is. */
  readonly fallback?: number;
  /** The column that tells two children of one name apart. */
  readonly surname?: number;
}

/** What a heading can say, without accents and in lower case. The best for calling a child by is first. */
const HEADINGS = {
  called:
    /\b(rufname|roepnaam|preferred (first |fore)?name|known as|nickname|prenom (usuel|d.usage))\b/,
  first:
    /\b((first|given) ?names?|forenames?|prenoms?|vornamen?|voorna(am|men)|imie|nombre)\b|^(имя|ім.я)$/,
  surname:
    /\b((last|family) ?names?|surnames?|nom de famille|nachname|familienname|achternaam|familienaam|nazwisko|apellidos?)\b|^(фамилия|прізвище)$/,
  other: /\b(user ?name|benutzername|gebruikersnaam|identifiant|login|e-?mail|id|nr)\b/,
  name: /\b(names?|namen|noms?|naam)\b/,
  child:
    /^(child(ren)?|pupils?|students?|enfants?|eleves?|kind(er|eren)?|schuler(in)?|leerling(en)?)$/,
};
type Heading = keyof typeof HEADINGS;

const ADULT = /parent|guardian|teacher|mother|father|eltern|lehr|ouder|\b[pm]ere\b|responsable/;
const TITLE =
  /\b(class|classe|klasse|klas|group|groupe|gruppe|groep|list|liste|lijst|school|ecole|schule|section|year)\b|klassenl|\d{4}/;

const plain = (cell: string): string =>
  cell.normalize('NFD').replace(/\p{M}/gu, '').replace(/_/g, ' ').toLowerCase();
const filled = (row: Row): number => row.filter(Boolean).length;

/** Whether a cell could be a name, and is not just a number, a date or nothing. */
export const isWord = (cell = ''): boolean => /\p{L}|\p{Extended_Pictographic}|^[=+@]/u.test(cell);

function headingOf(cell: string): Heading | undefined {
  const kind = (Object.keys(HEADINGS) as Heading[]).find((each) =>
    HEADINGS[each].test(plain(cell)),
  );
  return kind && ADULT.test(plain(cell)) ? 'other' : kind;
}

/** The index of the heading among the top rows, or -1. */
function findHeading(rows: readonly Row[]): number {
  const scores = rows.slice(0, 10).map((row, at) => {
    // "Child", "Kind" and "Schuler" are surnames too, so they count only where a table begins.
    const isTop = rows.slice(0, at).every((above) => filled(above) < filled(row));
    const isRepeated = (cell: string, i: number): boolean =>
      [rows[at - 1], rows[at + 1]].some((beside) => beside?.[i] === cell);
    const found = row.filter((cell, i) => {
      const kind = headingOf(cell);
      return kind && (isTop || kind !== 'child') && !isRepeated(cell, i);
    });
    // A title may say "names" too, but has fewer cells.
    return found.length > 0 ? found.length + filled(row) : 0;
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : -1;
}

export function guess({ rows, afterComma }: List): Guess {
  const at = findHeading(rows);
  const heading = rows[at] ?? [];
  const start = at === -1 ? Number(hasTitle(rows)) : at + 1;
  const kinds = heading.map(headingOf);
  const headed = (...wanted: Heading[]): number[] =>
    wanted.map((kind) => kinds.indexOf(kind)).filter((column) => column !== -1);
  const surnames = headed('surname', 'name', 'child');

  const [called, fallback] = headed('called', 'first');
  if (called !== undefined)
    return { start, heading, column: called, fallback, surname: surnames[0] };
  if (afterComma) return { start, heading, column: afterComma, surname: afterComma - 1 };
  const [named] = headed('name', 'child', 'surname');
  if (named !== undefined)
    return { start, heading, column: named, surname: surnames.find((other) => other !== named) };
  return { start, heading, ...byContent(rows.slice(start), heading.length === 0) };
}

function hasTitle([top = [], ...rest]: readonly Row[]): boolean {
  if (rest.length === 0 || filled(top) > 1) return false;
  return TITLE.test(plain(top.join(' '))) || rest.every((row) => filled(row) > 1);
}

/** Takes the first column of words that are not all alike, nor in capitals, as surnames often are. */
function byContent(rows: readonly Row[], mayBeAll: boolean): Pick<Guess, 'column' | 'surname'> {
  const cellsOf = (column: number): string[] => rows.map((row) => row[column]).filter(isWord);
  const used = [...Array(widthOf(rows)).keys()].filter((column) => rows.some((row) => row[column]));
  const words = used.filter((column) => cellsOf(column).length >= rows.length / 2);
  const varied = words.filter((column) => new Set(cellsOf(column)).size > 1);
  const likely = varied.filter((column) =>
    cellsOf(column).some((cell) => cell !== cell.toUpperCase() && !/[\d@]/.test(cell)),
  );
  const isOneLine = rows.length === 1 && used.length > 1;
  if (mayBeAll && (isOneLine || (likely.length >= 3 && likely.length === used.length)))
    return { column: 'all' };
  const column = likely[0] ?? words[0] ?? 0;
  return { column, surname: [...likely, ...varied].find((other) => other !== column) };
}
