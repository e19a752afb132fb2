import type { Pose } from '../../art/poses.ts';
import type { Scene } from '../director/scene.ts';

/** How a player's rabbit takes what is happening. `shrugging` is whoever has just missed the carrot. */
export function poseOf(
  { centre, turn, positions }: Scene,
  player: number,
  shrugging?: number,
): Pose {
  const isMover = player === turn;
  if (centre.kind === 'carrot' || centre.kind === 'lucky') return isMover ? 'munch' : 'cheer';
  if (centre.kind === 'motif' && centre.twin === 'sought') return 'seek';
  if (centre.kind === 'again' && positions[player] === positions[turn ?? 0]) return 'greet';
  if (centre.kind === 'gardener') return 'seek';
  if (player === shrugging) return 'shrug';
  return isMover ? 'wave' : 'sit';
}

/** A portrait joins in only when a carrot is won, so that it does not pull the eye from the board. */
export const portraitPose = ({ centre }: Scene): Pose =>
  centre.kind === 'carrot' || centre.kind === 'lucky' ? 'cheer' : 'sit';

/** The player whose turn it is, then those that share their card. */
export function friendsOf({ turn, positions }: Scene): number[] {
  const mover = turn ?? 0;
  return [
    mover,
    ...[...positions.keys()].filter((i) => i !== mover && positions[i] === positions[mover]),
  ];
}
