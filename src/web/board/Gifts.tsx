import { useEffect, useRef, useState } from 'preact/hooks';
import type { JSX } from 'preact';
import type { Art } from '../../art/art.ts';
import type { Mood } from '../../art/faces.ts';
import type { giftArt } from '../../art/gifts/index.ts';
import { ornamentArt } from '../../art/scenery.ts';
import { isHat } from '../../art/wear.ts';
import { memo } from '../ui/memo.tsx';
import { Picture } from '../ui/Picture.tsx';
import { useDelight } from '../ui/scenery/pokes.ts';
import { season } from '../ui/scenery/season.ts';
import type { Box } from './layout/box.ts';
import { boxStyle } from './places.ts';

export interface Gift {
  readonly kind: string;
  readonly growth?: number;
}

/** Each child's newest gift, then each one's second newest, and so on. Hats are worn instead. */
export function giftsToShow(gardens: readonly (readonly Gift[])[]): Gift[] {
  const newest = gardens.map((gifts) => gifts.filter(({ kind }) => !isHat(kind)).reverse());
  return [0, 1, 2, 3].flatMap((i) => newest.flatMap((gifts) => gifts[i] ?? []));
}

interface Props {
  readonly gifts: readonly Gift[];
  readonly spots: readonly Box[];
}

/** Things from the children's gardens beside the board, and one of the season. The gifts' drawings are fetched once the board is there. */
export const Gifts = memo(({ gifts, spots }: Props) => {
  const [drawings, setDrawings] = useState<{ giftArt: typeof giftArt }>();
  useEffect(() => {
    // Without a connection the game goes on without them.
    if (gifts.length > 0) import('../../art/gifts/index.ts').then(setDrawings, () => undefined);
  }, [gifts.length > 0]);
  return (
    <div aria-hidden="true">
      {spots.map((spot, i) => {
        const gift = gifts.at(i);
        if (!gift)
          return (
            i === gifts.length && (
              <Standing key={i} spot={spot} draw={() => ornamentArt(season.value)} />
            )
          );
        return (
          drawings && (
            <Standing
              key={i}
              spot={spot}
              draw={(mood) => drawings.giftArt(gift.kind, { ...gift, mood })}
            />
          )
        );
      })}
    </div>
  );
});

function Standing({ spot, draw }: { spot: Box; draw: (mood: Mood) => Art }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const art = draw(useDelight(root) ? 'delighted' : 'awake');
  // A small thing stays smaller than its spot, as it is beside a rabbit.
  const size = Math.min(1, Math.max(0.6, Math.max(art.width, art.height) / 100));
  return (
    <div
      class="part keepsake"
      data-poke="gift"
      style={{ ...boxStyle(spot), '--size': size }}
      ref={root}
    >
      <Picture art={art} />
    </div>
  );
}
