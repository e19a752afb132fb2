import type { Motif } from '../rules/index.ts';
import { placed, type Art } from './art.ts';
import { motifArt } from './motifs/index.ts';
import { PALETTE } from './palette.ts';

export { MOTIF_ART } from './motifs/index.ts';

export const YELLOW = PALETTE.yellow;
export const ORANGE = PALETTE.orange;

/** A square window on the yellow side and a round one on the orange, so colour is never the only clue. */
export function cardArt(motif: Motif, turned: boolean): Art {
  const pane = turned
    ? `<circle cx="50" cy="50" r="39" fill="${PALETTE.peach}"/>${placed(motifArt(motif), 20, 20, 60)}`
    : `<rect x="9" y="9" width="82" height="82" rx="9" fill="${PALETTE.cream}"/>${placed(motifArt(motif), 13, 13, 74)}`;
  const border = `<rect width="100" height="100" rx="16" fill="${turned ? ORANGE : YELLOW}"/>`;
  return { width: 100, height: 100, body: border + pane };
}
