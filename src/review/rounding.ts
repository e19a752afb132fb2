/** A difference of chances that is larger than this cannot be hidden or reversed by the rounding below. */
export const VISIBLE = 0.003;

const rounded = (chance: number): number => Math.round(chance * 1000) / 1000;

/** A player's figures to a tenth of a point. Luck absorbs the rounding errors, so that they still add up. */
export function roundedFigures<Figures extends Record<'start' | 'luck' | 'skill' | 'end', number>>(
  player: Figures,
): Figures {
  const [start, skill, end] = [player.start, player.skill, player.end].map(rounded);
  return { ...player, start, luck: rounded(end - start - skill), skill, end };
}
