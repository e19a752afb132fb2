import { createRequire } from 'node:module';
import { UserError } from './user-error.ts';

const require = createRequire(import.meta.url);
/** The CSS ranges of the letters in each of the fonts' files. */
const RANGES = require('@fontsource/nunito/unicode.json') as Record<string, string>;

/** Fredoka has little beyond the letters of western Europe, so Nunito draws the rest. */
const FONTS = ['latin', 'vietnamese', 'latin-ext', 'cyrillic', 'cyrillic-ext'].map((subset) => {
  const family = subset === 'latin' ? 'fredoka' : 'nunito';
  const weight = subset === 'latin' ? 500 : 700;
  return {
    // As WOFF, since pdfkit does not embed WOFF2 reliably.
    path: require.resolve(`@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff`),
    letters: new RegExp(`[${RANGES[subset].replace(/(?:,?U\+)?([\dA-F]+)/g, '\\u{$1}')}]`, 'u'),
  };
});

export const MAIN_FONT = FONTS[0].path;

/** Splits the text into runs of letters that one font file can draw. */
export function fontRuns(words: string): { font: string; words: string }[] {
  const runs: { font: string; words: string }[] = [];
  for (const letter of words) {
    const font = FONTS.find(({ letters }) => letters.test(letter))?.path;
    if (!font) throw new UserError(`the paper game's fonts have no letter "${letter}"`);
    const last = runs.at(-1);
    if (last?.font === font) last.words += letter;
    else runs.push({ font, words: letter });
  }
  return runs;
}
