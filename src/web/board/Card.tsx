import { Component, type JSX } from 'preact';
import { MOTIF_ART } from '../../art/cards.ts';
import type { Motif, Rabbit } from '../../rules/index.ts';
import { t, text } from '../platform/language.ts';
import { Picture } from '../ui/Picture.tsx';
import { transformTo } from './layout.ts';

/** One side of a card: a square window on the yellow one, and a round window on the orange. */
export function Face({
  motif,
  turned,
}: {
  readonly motif: Motif;
  readonly turned: boolean;
}): JSX.Element {
  return (
    <span class={turned ? 'face face-bottom' : 'face face-top'} data-poke={motif}>
      <span class="window">
        <Picture art={MOTIF_ART[motif]} class="motif" />
      </span>
    </span>
  );
}

interface Props {
  readonly card: number;
  readonly motif: Motif;
  readonly turned: boolean;
  readonly isGoal: boolean;
  readonly rabbits: readonly Rabbit[];
  readonly look: string;
}

export class Card extends Component<Props> {
  /** A view forgets a turned card's top, but the first half of the turn still shows it. */
  #top: Motif | undefined;
  #language: unknown;

  /** Most steps leave most cards alone, and skipping them keeps a tap quick on a slow tablet. */
  override shouldComponentUpdate(next: Props): boolean {
    const differs = (key: keyof Props): boolean => String(next[key]) !== String(this.props[key]);
    return this.#language !== text.peek() || (Object.keys(next) as (keyof Props)[]).some(differs);
  }

  override render({ card, motif, turned, isGoal, rabbits, look }: Props): JSX.Element {
    if (!turned) this.#top = motif;
    this.#language = text.peek();
    const label = [
      t('motif', { motif }),
      t(turned ? 'board-orange' : 'board-yellow'),
      ...(isGoal ? [t('board-carrot')] : []),
      ...rabbits.map((rabbit) => t('board-rabbit', { rabbit })),
    ];
    return (
      <div
        class="cell"
        role="img"
        aria-label={label.join(', ')}
        style={{ transform: transformTo(card) }}
      >
        <div
          class={`card card-${look}`}
          data-place={card}
          data-goal={isGoal || undefined}
          data-turned={turned || undefined}
          data-seen={this.#top}
        >
          {this.#top && <Face motif={this.#top} turned={false} />}
          {turned && <Face motif={motif} turned />}
        </div>
      </div>
    );
  }
}
