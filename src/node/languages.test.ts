import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { languageFiles } from './languages.ts';

const reading = (code) =>
  readFileSync(
    languageFiles(code).find(({ pathname }) => pathname.endsWith('.reading.ftl')),
    'utf8',
  ).replace(/^#.*/gm, '');

test.each([
  ['en', /'/],
  ['de', /'|Vergeben|Lösers|Würfel kommen weiter/],
  ['fr', /'|[^\u00a0][!?:;]|Cédé|étaient-ils justes|retournée le reste/],
  ['nl', /'|Verspeeld|oplosser/],
])(
  'what grown-ups read in %s has no typewriter signs and no word-for-word English',
  (code, stiff) => {
    expect(
      reading(code)
        .split('\n')
        .filter((line) => stiff.test(line)),
    ).toEqual([]);
  },
);
