import { readdirSync, readFileSync } from 'node:fs';
import { baseLanguage } from '../text/choose.ts';
import { Text } from '../text/text.ts';

/** The build copies it, so it lies at the same place beside `src/` and `dist/`. */
const FOLDER = new URL('../text/languages/', import.meta.url);

/** `fr/home.ftl` and `fr.ftl` both belong to `fr`. Any of a language's files may hold any message. */
const languageOf = (path: string): string => path.split(/[/\\.]/)[0];

const allFiles = (): string[] =>
  readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ftl'))
    .sort();

/** Every file in the folder belongs to a language, so a new language needs no entry in a list. */
export function languages(): string[] {
  return [...new Set(allFiles().map(languageOf))].sort();
}

/** A region's files come after its language's, so `fr-CA` need only hold what differs from `fr`. */
export function languageFiles(code: string): URL[] {
  const files = allFiles();
  return [...new Set([baseLanguage(code), code])]
    .flatMap((layer) => files.filter((path) => languageOf(path) === layer))
    .map((path) => new URL(path, FOLDER));
}

export function sourceOf(code: string): string {
  return (
    languageFiles(code)
      // The decoder drops the mark that Windows editors put first.
      .map((file) => new TextDecoder().decode(readFileSync(file)))
      .join('\n')
      .replaceAll('\r\n', '\n')
      .normalize()
  );
}

export function loadText(code: string): Text {
  return new Text(code, { own: sourceOf(code), english: sourceOf('en') });
}
