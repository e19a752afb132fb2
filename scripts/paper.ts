// Puts every edition of the paper game beside the page, so that static hosting offers it too.
import { mkdirSync, writeFileSync } from 'node:fs';
import { languages } from '../src/node/languages.ts';
import { printGame } from '../src/print/index.ts';
import { PAPERS } from '../src/print/papers.ts';

mkdirSync('dist/web/print', { recursive: true });
for (const lang of languages()) {
  for (const paper of PAPERS) {
    for (const fold of [false, true]) {
      const name = `rabbit-race-${lang}-${paper}${fold ? '-fold' : ''}.pdf`;
      writeFileSync(`dist/web/print/${name}`, await printGame({ lang, paper, fold }));
    }
  }
}
