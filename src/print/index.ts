import { loadText } from '../node/languages.ts';
import { foldedCards, twoSidedCards } from './cards.ts';
import { houseRulesPage, togetherMat } from './house.ts';
import type { Paper } from './papers.ts';
import { pieces } from './pieces.ts';
import { detailsPage, rulesPage } from './rules.ts';
import { Sheets } from './sheets.ts';

export interface PrintOptions {
  readonly lang: string;
  readonly paper: Paper;
  /** Fold-and-glue cards, for a printer that prints on one side. */
  readonly fold?: boolean;
  /** Without the large patches of colour. */
  readonly littleInk?: boolean;
}

/** The whole game as a PDF. */
export async function printGame({
  lang,
  paper,
  fold = false,
  littleInk,
}: PrintOptions): Promise<Buffer> {
  const text = loadText(lang);
  const sheets = new Sheets(paper, text.get('title'), lang, littleInk);
  rulesPage(sheets, text);
  detailsPage(sheets, text, fold);
  houseRulesPage(sheets, text);
  togetherMat(sheets, text);
  (fold ? foldedCards : twoSidedCards)(sheets, text);
  pieces(sheets, text);
  return sheets.finish();
}
