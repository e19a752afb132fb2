import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cli } from '../../test/support/cli.ts';

/** Has the built command write the English single file into the folder, and gives its address. */
export function singleFileIn(folder: string) {
  const path = join(folder, 'mon jeu à moi.html');
  const { status, stderr } = cli(['site', '--single-file', '-o', path]);
  if (status !== 0) throw new Error(stderr);
  return pathToFileURL(path).href;
}
