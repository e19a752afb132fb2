import { Component, type JSX } from 'preact';
import { cardArt } from '../../art/cards.ts';
import type { Motif } from '../../rules/index.ts';
import { Picture } from '../ui/Picture.tsx';
import { transformTo } from './layout.ts';

interface Props {
  readonly card: number;
  readonly motif: Motif;
  readonly turned: boolean;
  /** Names the motif and the side, among other things. */
  readonly label: string;
  readonly look: string;
}

export class Card extends Component<Props> {
  /** A view forgets a turned card's top, but the first half of the turn still shows it. */
  #top: Motif | undefined;

  /** Most steps leave most cards alone, and skipping them keeps a tap quick on a slow tablet. */
  override shouldComponentUpdate({ label, look }: Props): boolean {
    return label !== this.props.label || look !== this.props.look;
  }

  override render({ card, motif, turned, label, look }: Props): JSX.Element {
    if (!turned) this.#top = motif;
    return (
      <div class="cell" role="img" aria-label={label} style={{ transform: transformTo(card) }}>
        <div class={`card card-${look}`} data-turned={turned || undefined} data-seen={this.#top}>
          {this.#top && (
            <div class="face face-top">
              <Picture art={cardArt(this.#top, false)} />
            </div>
          )}
          {turned && (
            <div class="face face-bottom">
              <Picture art={cardArt(motif, true)} />
            </div>
          )}
        </div>
      </div>
    );
  }
}
