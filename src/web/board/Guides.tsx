import type { JSX } from 'preact';
import { GARDENER_FACE } from '../../art/gardener.ts';
import { PRINTS } from '../../art/board/path.ts';
import type { Rabbit } from '../../rules/index.ts';
import type { Scene } from '../director/scene.ts';
import { coatStyle, Picture } from '../ui/Picture.tsx';
import type { Oval } from './layout/oval.ts';
import { placeOf } from './places.ts';

/** Help drawn on the cards in guided play. Each trail is numbered from 1. */
export interface Guides {
  readonly trails: readonly (readonly number[])[];
  /** Where the rabbit can land. */
  readonly ghosts: readonly number[];
  /** The landings that would move the gardener. */
  readonly warnings: readonly number[];
}

interface Props {
  readonly oval: Oval;
  readonly scene: Scene;
  readonly mover: Rabbit;
  readonly guides?: Guides;
}

/** The guides, and the numeral of a hop. A numeral is always in the top left corner of its own card. */
export function Marks({ oval, scene, mover, guides }: Props): JSX.Element {
  const { count, positions, turn } = scene;
  const numeral = (key: string, kind: string, card: number, n: number): JSX.Element => (
    <div key={key} class={`cell ${kind}`} style={placeOf(oval, card)}>
      <span class="numeral">{n}</span>
    </div>
  );
  return (
    <div class="guides" aria-hidden="true" style={coatStyle(mover)}>
      {guides?.ghosts.map((card) => {
        const warns = guides.warnings.includes(card);
        return (
          !positions.includes(card) && (
            <div
              key={card}
              class={`cell ${warns ? 'warning-sign' : 'ghost'}`}
              style={placeOf(oval, card)}
            >
              <Picture art={warns ? GARDENER_FACE : PRINTS} />
            </div>
          )
        );
      })}
      {guides?.trails.flatMap((trail) =>
        trail.map((card, i) => numeral(`on ${card}`, 'number', card, i + 1)),
      )}
      {count > 0 && numeral('count', 'count', positions[turn ?? 0] ?? 0, count)}
    </div>
  );
}
