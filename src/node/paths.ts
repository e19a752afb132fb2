import { fileURLToPath } from 'node:url';

/** A path inside the package, from `src/` and `dist/` alike, whatever the working directory. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}
