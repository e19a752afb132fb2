import { createRequire } from 'node:module';

/** The game's font as WOFF, since pdfkit does not embed WOFF2 reliably. */
export function fontPath(): string {
  return createRequire(import.meta.url).resolve(
    '@fontsource/fredoka/files/fredoka-latin-500-normal.woff',
  );
}
