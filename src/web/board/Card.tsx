import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { motifArt } from '../../art/motifs/index.ts';
import type { Motif } from '../../rules/index.ts';
import { t } from '../platform/language.ts';
import { memo } from '../ui/memo.tsx';
import { Picture } from '../ui/Picture.tsx';
import { useDelight } from '../ui/scenery/pokes.ts';
import type { Oval } from './layout/oval.ts';
import { placeOf } from './places.ts';

interface Side {
  readonly motif: Motif;
  readonly turned: boolean;
  readonly asleep?: boolean;
}

/** One side of a card: a square window on the yellow one, and a round window on the orange. */
export function Face({ motif, turned, asleep }: Side): JSX.Element {
  const face = useRef<HTMLSpanElement>(null);
  const mood = useDelight(face) ? 'delighted' : asleep ? 'asleep' : 'awake';
  return (
    <span
      class={turned ? 'face face-bottom' : 'face face-top'}
      data-poke={motif}
      data-mood={mood}
      ref={face}
    >
      <Picture art={motifArt(motif, mood)} class="motif" />
    </span>
  );
}

interface Props extends Side {
  readonly oval: Oval;
  readonly card: number;
  readonly isGoal: boolean;
  /** The colours of those on it, with spaces between. */
  readonly rabbits: string;
  readonly look: string;
  /** The colour of the frame round a card that is on offer. */
  readonly ring: string | undefined;
}

export const Card = memo(
  ({ oval, card, motif, turned, asleep, isGoal, rabbits, look, ring }: Props) => {
    /** A view forgets a turned card's top, but the first half of the turn still shows it. */
    const top = useRef<Motif>();
    if (!turned) top.current = motif;
    else if (asleep) top.current = undefined;
    const label = [
      t('motif', { motif }),
      t(turned ? 'board-orange' : 'board-yellow'),
      ...(isGoal ? [t('board-carrot')] : []),
      ...(rabbits.match(/\w+/g) ?? []).map((rabbit) => t('board-rabbit', { rabbit })),
    ];
    return (
      <div class="cell" role="img" aria-label={label.join(', ')} style={placeOf(oval, card)}>
        <div
          class={`card card-${look}`}
          data-place={card}
          data-goal={isGoal || undefined}
          data-turned={turned || undefined}
          data-seen={top.current}
        >
          {top.current && <Face motif={top.current} turned={false} />}
          {turned && <Face motif={motif} turned asleep={asleep} />}
          {ring && <span class="frame-of-card" style={{ borderColor: ring }} />}
        </div>
      </div>
    );
  },
);
