import type { Motif, Rabbit, View } from '../../rules/index.ts';

/** What the middle of the board shows below the carrot pile. */
export type Centre =
  | { readonly kind: 'empty' }
  | { readonly kind: 'rabbit'; readonly rabbit: Rabbit }
  | { readonly kind: 'dice'; readonly dice: readonly number[]; readonly counted: number }
  | { readonly kind: 'motif'; readonly motif: Motif; readonly seeking: boolean }
  | { readonly kind: 'carrot' | 'lucky'; readonly rabbit: Rabbit }
  | { readonly kind: 'again'; readonly rabbits: readonly Rabbit[] };

/** The table as it is drawn. It follows the game's view step by step while events are acted out. */
export interface Scene extends Pick<
  View,
  'faces' | 'flipped' | 'positions' | 'carrots' | 'goal' | 'turn'
> {
  readonly centre: Centre;
  /** The numeral over the hopping rabbit; 0 for none. */
  readonly count: number;
}

export function sceneOf({ faces, flipped, positions, carrots, goal, turn, dice }: View): Scene {
  const centre: Centre = dice.length > 0 ? { kind: 'dice', dice, counted: 0 } : { kind: 'empty' };
  return { faces, flipped, positions, carrots, goal, turn, centre, count: 0 };
}

/** The rabbit whose turn it is, then those that share its card. */
export function together({ turn, positions }: Scene, rabbits: readonly Rabbit[]): Rabbit[] {
  const mover = turn ?? 0;
  const met = rabbits.filter((_, i) => i !== mover && positions[i] === positions[mover]);
  return [rabbits[mover], ...met];
}

/** A card that can be tapped now. The board knows no rules: it is handed these. */
export interface Target {
  readonly card: number;
  readonly label: string;
  /** `plain` gives nothing away; `decoy` is plain and also left out of keyboard play. */
  readonly look: 'plain' | 'decoy' | 'landing' | 'turn' | 'wiggle';
  readonly pointed: boolean;
  readonly onTap: () => void;
}

/** Help drawn on the cards in guided play. Each trail is numbered from 1. */
export interface Guides {
  readonly trails: readonly (readonly number[])[];
  readonly ghosts: readonly number[];
}
