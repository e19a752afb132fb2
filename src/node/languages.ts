import { readdirSync, readFileSync } from 'node:fs';
import { baseLanguage } from '../text/choose.ts';
import { Text } from '../text/text.ts';

/** The build copies it, so it lies at the same place beside `src/` and `dist/`. */
const FOLDER = new URL('../text/languages/', import.meta.url);

/** Every file in the folder is a language, so a new one needs no list to be kept. */
export function languages(): string[] {
  return readdirSync(FOLDER)
    .filter((name) => name.endsWith('.ftl'))
    .map((name) => name.slice(0, -'.ftl'.length))
    .sort();
}

export function languageFile(code: string): URL {
  return new URL(`${code}.ftl`, FOLDER);
}

/** A regional file is laid over its language's, so `fr-CA` need only hold what differs from `fr`. */
export function sourceOf(code: string): string {
  const layers = new Set([baseLanguage(code), code].filter((each) => languages().includes(each)));
  return (
    [...layers]
      // The decoder drops the mark that Windows editors put first.
      .map((each) => new TextDecoder().decode(readFileSync(languageFile(each))))
      .join('\n')
      .replaceAll('\r\n', '\n')
      .normalize()
  );
}

export function loadText(code: string): Text {
  return new Text(code, { own: sourceOf(code), english: sourceOf('en') });
}
