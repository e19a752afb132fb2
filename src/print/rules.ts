import { placed, type Art } from '../art/art.ts';
import { cardArt } from '../art/cards.ts';
import { CARROT, dieArt } from '../art/pieces.ts';
import { rabbitArt } from '../art/rabbits.ts';
import { rulePicture, RULES } from '../art/rule-pictures.ts';
import { CARROTS, GAMES, MOTIFS, RABBITS } from '../rules/index.ts';
import { ruleLine } from '../text/rules.ts';
import type { Text } from '../text/text.ts';
import type { Sheets } from './sheets.ts';

const MARGIN = 15;

/** The table as it is laid. */
function ringPicture(): Art {
  const cells = Array.from({ length: 25 }, (_, i) => [i % 5, Math.floor(i / 5)]).filter(
    ([x, y]) => x % 4 === 0 || y % 4 === 0,
  );
  const cards = cells.map(([x, y], i) =>
    placed(cardArt(MOTIFS[i], false), x * 20 + 0.5, y * 20 + 0.5, 19),
  );
  const carrots = Array.from({ length: CARROTS }, (_, i) =>
    placed(CARROT, 26 + (i % 5) * 10, 24 + Math.floor(i / 5) * 18, 8),
  );
  return { width: 100, height: 100, body: [...cards, ...carrots].join('') };
}

export function rulesPage(sheets: Sheets, text: Text): void {
  sheets.newPage();
  const width = sheets.width - 2 * MARGIN;
  const beside = { x: MARGIN + 56, width: width - 56 };
  sheets.picture(ringPicture(), { x: MARGIN, y: MARGIN, width: 50, height: 50 });
  sheets.text(text.get('title'), { ...beside, y: MARGIN - 2, height: 15 }, { size: 32 });
  sheets.text(text.get('paper-facts'), { ...beside, y: MARGIN + 14, height: 7 }, { size: 12 });
  sheets.text(text.get('paper-set-up'), { ...beside, y: MARGIN + 25, height: 26 }, { size: 12 });

  const top = MARGIN + 56;
  const cell = { width: width / 2 - 4, height: (sheets.height - top - MARGIN - 6) / 4 };
  const corner = (i: number): { x: number; y: number } => ({
    x: MARGIN + (i % 2) * (cell.width + 8),
    y: top + Math.floor(i / 2) * cell.height,
  });
  RULES.forEach((rule, i) => {
    const { x, y } = corner(i);
    sheets.picture(rulePicture(rule), { x, y, width: cell.width, height: cell.height - 16 });
    sheets.text(
      `${i + 1}. ${text.shown(ruleLine(rule, GAMES))}`,
      { x, y: y + cell.height - 15, width: cell.width, height: 12 },
      { size: 11.5 },
    );
  });
  const last = corner(RULES.length);
  sheets.text(
    text.get('paper-details'),
    { ...cell, x: last.x, y: last.y + 5, height: cell.height - 8 },
    { size: 11 },
  );
  sheets.text(
    text.get('menu-credit'),
    { x: MARGIN, y: sheets.height - MARGIN - 4, width, height: 5 },
    { size: 8.5, align: 'center' },
  );
}

/** On a two-sided print this is the back of the rules, so nothing that is cut up shares their sheet. */
export function makingPage(sheets: Sheets, text: Text, fold: boolean): void {
  sheets.newPage();
  const row = (...arts: Art[]): Art => ({
    width: arts.length * 110,
    height: 160,
    body: arts
      .map((art, i) => placed(art, i * 110 + 5, 80 - (50 * art.height) / art.width, 100))
      .join(''),
  });
  const steps: [Art, string][] = [
    [
      row(cardArt('snail', false), cardArt('mouse', true)),
      fold ? text.get('paper-fold') : text.get('paper-both-sides'),
    ],
    [ringPicture(), text.get('paper-loop')],
    [row(cardArt('frog', false), cardArt('frog', true)), text.get('paper-sides')],
    [row(...RABBITS.map((rabbit) => rabbitArt(rabbit))), text.get('paper-standing')],
    [
      row(dieArt(1), dieArt(2), dieArt(3)),
      `${text.get('paper-dice')} ${text.get('paper-ordinary-dice')}`,
    ],
  ];
  const width = sheets.width - 2 * MARGIN;
  sheets.text(text.get('paper-making'), { x: MARGIN, y: MARGIN, width, height: 13 }, { size: 26 });
  steps.forEach(([art, words], i) => {
    const y = MARGIN + 20 + i * 42;
    sheets.picture(art, { x: MARGIN, y, width: 50, height: 34 });
    sheets.text(words, { x: MARGIN + 58, y: y + 7, width: width - 58, height: 30 }, { size: 13 });
  });
  const place = { x: MARGIN, y: sheets.height - MARGIN - 4, width, height: 5 };
  sheets.text(text.get('paper-licences'), place, { size: 8.5, align: 'center' });
}
