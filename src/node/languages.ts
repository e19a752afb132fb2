import { readdirSync } from 'node:fs';
import { extname } from 'node:path';
import type { Text } from '../text/text.ts';

const FOLDER = new URL('../text/languages/', import.meta.url);
/** `.ts` in the source and `.js` once built. */
const EXTENSION = extname(new URL(import.meta.url).pathname);

/** Every file in the folder is a language, so a new one needs no list to be kept. */
export function languages(): string[] {
  return readdirSync(FOLDER)
    .filter((name) => extname(name) === EXTENSION)
    .map((name) => name.slice(0, -EXTENSION.length))
    .sort();
}

export async function loadText(language: string): Promise<Text> {
  const file = (await import(new URL(language + EXTENSION, FOLDER).href)) as { default: Text };
  return file.default;
}
