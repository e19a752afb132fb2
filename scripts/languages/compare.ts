import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { languageFiles } from '../../src/node/languages.ts';
import { keysOf, reach, readMessages, variablesOf } from './messages.ts';

export interface Report {
  /** Keys that will be shown in English. */
  readonly missing: readonly string[];
  readonly mistakes: readonly string[];
}

/** Only chooses a plural, which not every language has. */
const OPTIONAL = 'count';

/** How a language's Fluent source differs from the English one. */
export function compare(source: string, englishSource: string): Report {
  const [own, english] = [readMessages(source), readMessages(englishSource)];
  const mistakes = own.junk.map(
    ({ content, annotations }) =>
      `"${content.trim().split('\n')[0]}" cannot be read: ${annotations[0].message}`,
  );
  for (const key of keysOf(own)) {
    if (!english.entries.has(key)) {
      mistakes.push(`${key} is not in the English file; a helper's name begins with word-`);
      continue;
    }
    const absent = [...reach(own, key)].filter((each) => !own.entries.has(each));
    for (const each of absent) mistakes.push(`${key} refers to ${each}, which is not in this file`);
    const [used, given] = [variablesOf(own, key), variablesOf(english, key)];
    for (const name of used) {
      if (!given.includes(name)) mistakes.push(`${key} has no variable $${name}`);
    }
    for (const name of absent.length === 0 ? given : []) {
      if (!used.includes(name) && name !== OPTIONAL) mistakes.push(`${key} leaves out $${name}`);
    }
  }
  return { missing: keysOf(english).filter((key) => !own.entries.has(key)), mistakes };
}

/** The file with all that a child hears, which is the first to translate. */
const CHILD = 'child.ftl';
const KEYS_SHOWN = 4;

/** One short line for each English file with gaps, the child's lines first. */
export function describeMissing(code: string, missing: readonly string[]): string {
  const lines = languageFiles('en').flatMap((file) => {
    const name = basename(file.pathname);
    const keys = keysOf(readMessages(readFileSync(file, 'utf8'))).filter((key) =>
      missing.includes(key),
    );
    const more = keys.length > KEYS_SHOWN ? ` and ${keys.length - KEYS_SHOWN} more` : '';
    return keys.length > 0 ? `  ${name}: ${keys.slice(0, KEYS_SHOWN).join(', ')}${more}` : [];
  });
  const isChilds = (line: string): number => Number(line.includes(CHILD));
  lines.sort((a, b) => isChilds(b) - isChilds(a));
  return [`${code} lacks ${missing.length} messages:`, ...lines].join('\n');
}
