import Papa from 'papaparse';
import type { Text } from '../../../text/text.ts';
import { SKILLS, type Child } from '../../profile/child.ts';
import { adviceFor, skillName, tallyOf } from './report.ts';

/** What a spreadsheet would take for a formula, a number or a date. It gets an apostrophe in front. */
const NOT_TEXT = /^\s*[=+\-@\d＝＋－＠]|^[\t\r]/;

/**
 * Whole numbers only, so no decimal mark or date can be misread. Where the comma is the decimal
 * mark, for the page or for the device, spreadsheets expect semicolons.
 */
export function csvOf(children: readonly Child[], text: Text, locale: string): string {
  const hasComma = [text.code, locale].some((code) => (0.5).toLocaleString(code).includes(','));
  const header = [
    ...(['class-name', 'child-picture', 'level', 'class-next', 'class-games-column'] as const).map(
      (id) => text.get(id),
    ),
    ...SKILLS.flatMap((skill) =>
      (['class-right-column', 'class-tries-column'] as const).map((id) =>
        text.get(id, { what: text.shown(skillName(skill)) }),
      ),
    ),
  ];
  const rows = children.map((child) => {
    const { next } = adviceFor(child);
    return [
      child.name,
      text.get('picture', { picture: child.picture, motif: child.picture }),
      text.get(`level-${child.level}`),
      next ? text.get(`level-${next}`) : '',
      child.games.length,
      ...SKILLS.map((skill) => tallyOf(child, skill)).flatMap(({ right, tries }) => [right, tries]),
    ];
  });
  // The mark tells Excel that this is UTF-8.
  return `\ufeff${Papa.unparse([header, ...rows], { delimiter: hasComma ? ';' : ',', escapeFormulae: NOT_TEXT })}\r\n`;
}
