import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { cardArt } from '../../art/cards.ts';
import type { Motif } from '../../rules/index.ts';
import { transformTo } from './layout.ts';
import { Picture } from './Picture.tsx';

interface Props {
  readonly card: number;
  readonly motif: Motif;
  readonly turned: boolean;
  readonly label: string;
  readonly look: string;
}

export function Card({ card, motif, turned, label, look }: Props): JSX.Element {
  // A view forgets a turned card's top, but the first half of the turn still shows it.
  const top = useRef<Motif>();
  if (!turned) top.current = motif;
  return (
    <div class="cell" role="img" aria-label={label} style={{ transform: transformTo(card) }}>
      <div class={`card card-${look}`} data-turned={turned || undefined} data-seen={top.current}>
        {top.current && (
          <div class="face face-top">
            <Picture art={cardArt(top.current, false)} />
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
