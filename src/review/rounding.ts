import type { PlayerReview } from './review.ts';

const rounded = (chance: number): number => Math.round(chance * 1000) / 1000;

/** A player's figures to a tenth of a point. Luck takes up the rounding, so that they still add up. */
export function roundedFigures(player: PlayerReview): PlayerReview {
  const [start, skill, end] = [player.start, player.skill, player.end].map(rounded);
  return { ...player, start, luck: rounded(end - start - skill), skill, end };
}
