// Puts every edition of the paper game beside the page, so that static hosting offers it too.
import { mkdirSync, writeFileSync } from 'node:fs';
import { languages } from '../src/node/languages.ts';
import { UserError } from '../src/node/user-error.ts';
import { printGame } from '../src/print/index.ts';
import { PAPERS } from '../src/print/papers.ts';

mkdirSync('dist/web/print', { recursive: true });
for (const lang of languages()) {
  for (const paper of PAPERS) {
    for (const fold of [false, true]) {
      const name = `rabbit-race-${lang}-${paper}${fold ? '-fold' : ''}.pdf`;
      const pdf = await printGame({ lang, paper, fold }).catch((error: unknown) => {
        if (!(error instanceof UserError)) throw error;
        // A script that we have no font for must not keep its language off the screen.
        console.warn(`${name} is in English: ${error.message}`);
        return printGame({ lang: 'en', paper, fold });
      });
      writeFileSync(`dist/web/print/${name}`, pdf);
    }
  }
}
