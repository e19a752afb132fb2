import { HOLE, SPROUT } from '../../art/pieces.ts';
import { t } from '../platform/language.ts';
import { memo } from '../ui/memo.tsx';
import { Picture } from '../ui/Picture.tsx';

interface Props {
  /** How many carrots the game began with, and how many are still in the ground. */
  readonly size: number;
  readonly left: number;
}

/** The pile, in rows of five, with a hole for each carrot that has been pulled. */
export const Bed = memo(({ size, left }: Props) => (
  <div class="pile" role="img" aria-label={t('board-pile', { n: left })}>
    {Array.from({ length: size }, (_, i) => (
      <span
        key={i}
        data-poke={i < left ? 'sprout' : undefined}
        data-pulled={i === left || undefined}
      >
        <Picture art={i < left ? SPROUT : HOLE} />
      </span>
    ))}
  </div>
));
