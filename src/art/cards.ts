import type { Motif } from '../rules/index.ts';
import { placed, type Art } from './art.ts';
import * as motifs from './motifs.generated.ts';
import { PALETTE } from './palette.ts';

export const MOTIF_ART: Readonly<Record<Motif, Art>> = motifs;

export const YELLOW = PALETTE.yellow;
export const ORANGE = PALETTE.orange;

/** A square window on the yellow side and a round one on the orange, so colour is never the only clue. */
export function cardArt(motif: Motif, turned: boolean): Art {
  const pane = turned
    ? `<circle cx="50" cy="50" r="39" fill="${PALETTE.peach}"/>${placed(MOTIF_ART[motif], 23, 23, 54)}`
    : `<rect x="9" y="9" width="82" height="82" rx="9" fill="${PALETTE.cream}"/>${placed(MOTIF_ART[motif], 16, 16, 68)}`;
  const border = `<rect width="100" height="100" rx="16" fill="${turned ? ORANGE : YELLOW}"/>`;
  return { width: 100, height: 100, body: border + pane };
}
