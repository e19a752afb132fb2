import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const CZECH_TITLE = 'Závod králíčků: louka és erdő';

/** Adds two partial languages to a copy of the project: one as a single file, one as a folder. */
export function addLanguages(project: string) {
  const path = (name) => join(project, 'src/text/languages', name);
  // As an editor on Windows saves it.
  writeFileSync(path('cs-CZ.ftl'), `\ufefftitle = ${CZECH_TITLE}\r\nhome-play = Hrát směle\r\n`);
  mkdirSync(path('fr-CA'));
  writeFileSync(path('fr-CA/home.ftl'), 'home-play = On joue\n');
  writeFileSync(path('fr-CA/rules.ftl'), 'rules-title = Comment on joue\n');
}
