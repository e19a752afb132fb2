import type { GameEvent, Motif, Rabbit, View } from '../../rules/index.ts';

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

/** The table once an event has been acted out. */
export function sceneAfter(scene: Scene, event: GameEvent): Scene {
  const put = <Item>(items: readonly Item[], at: number, item: Item): Item[] =>
    items.map((old, i) => (i === at ? item : old));
  switch (event.type) {
    case 'started':
      return { ...scene, positions: scene.positions.map(() => event.card) };
    case 'hopped':
      return { ...scene, positions: put(scene.positions, event.player, event.to) };
    case 'carrot':
    case 'luckyCarrot': {
      const carrots = put(scene.carrots, event.player, scene.carrots[event.player] + 1);
      return { ...scene, carrots, turn: event.player, goal: null };
    }
    case 'turned': {
      const faces = put(scene.faces, event.card, event.motif);
      return { ...scene, faces, flipped: [...scene.flipped, event.card] };
    }
    case 'goal':
      return { ...scene, goal: event.card };
    default:
      return scene;
  }
}

/** The rabbit whose turn it is, then those that share its card. */
export function together({ turn, positions }: Scene, rabbits: readonly Rabbit[]): Rabbit[] {
  const mover = turn ?? 0;
  const met = rabbits.filter((_, i) => i !== mover && positions[i] === positions[mover]);
  return [rabbits[mover], ...met];
}
