const LETTERS = new Intl.Segmenter();
/** Emoji, and the letters of East Asia. */
const WIDE =
  /\p{Emoji_Presentation}|\ufe0f|[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3ffff}]/u;
const UNSEEN = /^\p{Default_Ignorable_Code_Point}+$/u;

/** The width in a terminal's cells. A combining accent takes none. */
function widthOf(text: string): number {
  let width = 0;
  for (const { segment } of LETTERS.segment(text))
    width += UNSEEN.test(segment) ? 0 : WIDE.test(segment) ? 2 : 1;
  return width;
}

/** Rows as aligned lines: the first column to the left, and the others, which hold figures, to the right. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => widthOf(row[i]))));
  return rows.map((row) =>
    row
      .map((cell, i) => {
        const gap = ' '.repeat(widths[i] - widthOf(cell));
        return i === 0 ? cell + gap : gap + cell;
      })
      .join('  ')
      .trimEnd(),
  );
}
