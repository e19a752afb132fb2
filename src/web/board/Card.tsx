import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { MOTIF_ART } from '../../art/cards.ts';
import type { Motif } from '../../rules/index.ts';
import { t } from '../platform/language.ts';
import { memo } from '../ui/memo.tsx';
import { Picture } from '../ui/Picture.tsx';
import { placeOf } from './layout.ts';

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
  /** The colours of those on it, with spaces between. */
  readonly rabbits: string;
  readonly look: string;
  readonly ring: string | undefined;
}

export const Card = memo(({ card, motif, turned, isGoal, rabbits, look, ring }: Props) => {
  /** A view forgets a turned card's top, but the first half of the turn still shows it. */
  const top = useRef<Motif>();
  if (!turned) top.current = motif;
  const label = [
    t('motif', { motif }),
    t(turned ? 'board-orange' : 'board-yellow'),
    ...(isGoal ? [t('board-carrot')] : []),
    ...(rabbits.match(/\w+/g) ?? []).map((rabbit) => t('board-rabbit', { rabbit })),
  ];
  return (
    <div class="cell" role="img" aria-label={label.join(', ')} style={placeOf(card)}>
      <div
        class={`card card-${look}`}
        style={{ color: ring }}
        data-place={card}
        data-goal={isGoal || undefined}
        data-turned={turned || undefined}
        data-seen={top.current}
      >
        {top.current && <Face motif={top.current} turned={false} />}
        {turned && <Face motif={motif} turned />}
      </div>
    </div>
  );
});
