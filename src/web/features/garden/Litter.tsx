import type { JSX } from 'preact';
import { litterArt } from '../../../art/scenery.ts';
import { memo } from '../../ui/memo.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { season } from '../../ui/scenery/season.ts';

const IN_A_WINDOW = 16;

/** The season's small flowers, leaves or snowflakes. Unlike the backdrop's, these scroll with the gifts. */
export const Litter = memo(({ windows }: { readonly windows: number }): JSX.Element => {
  const count = Math.round(IN_A_WINDOW * windows);
  return (
    <>
      {Array.from({ length: count }, (_, i) => (
        <div
          key={i}
          class="litter"
          style={{ left: `${(99 * i) / count}%`, top: `${3 + ((i * 53) % 86)}%` }}
        >
          <Picture art={litterArt(season.value, i)} />
        </div>
      ))}
    </>
  );
});
