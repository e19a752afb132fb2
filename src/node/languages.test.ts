import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { languageFiles } from './languages.ts';

const reading = (code) =>
  languageFiles(code)
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n')
    .replace(/^#.*/gm, '');

test.each([
  ['en', /'/],
  ['de', /'|Vergeben|Lösers|Würfel kommen weiter/],
  ['fr', /'|[^\u00a0][!?:;]|Cédé|étaient-ils justes|retournée le reste/],
  ['nl', /'|Verspeeld|oplosser/],
])('the text in %s has no typewriter signs and no word-for-word English', (code, stiff) => {
  expect(
    reading(code)
      .split('\n')
      .filter((line) => stiff.test(line)),
  ).toEqual([]);
});
