import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { baseLanguage } from '../text/choose.ts';
import { Text } from '../text/text.ts';

/** The build copies it, so it lies at the same place beside `src/` and `dist/`. */
const FOLDER = new URL('../text/languages/', import.meta.url);

/** A language's files, in the order they are read. Either may hold any key, and either is enough. */
const ENDINGS = ['.ftl', '.reading.ftl'];

/** Every file in the folder belongs to a language, so a new one needs no list to be kept. */
export function languages(): string[] {
  const files = readdirSync(FOLDER).filter((name) => name.endsWith('.ftl'));
  return [...new Set(files.map((name) => name.split('.')[0]))].sort();
}

/** A regional file is laid over its language's, so `fr-CA` need only hold what differs from `fr`. */
export function languageFiles(code: string): URL[] {
  return [...new Set([baseLanguage(code), code])]
    .filter((layer) => languages().includes(layer))
    .flatMap((layer) => ENDINGS.map((ending) => new URL(layer + ending, FOLDER)))
    .filter((file) => existsSync(file));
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
