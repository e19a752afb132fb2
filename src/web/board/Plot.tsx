import { useLayoutEffect, useRef } from 'preact/hooks';
import { gardenerArt } from '../../art/gardener.ts';
import { CARROT } from '../../art/pieces.ts';
import { t } from '../platform/language.ts';
import { memo } from '../ui/memo.tsx';
import { animate, through } from '../ui/motion.ts';
import { Picture } from '../ui/Picture.tsx';
import { usePulling } from './Basket.tsx';
import { Bed } from './Bed.tsx';
import './plot.css';

interface Props {
  readonly carrots: number;
  readonly taken: number;
  readonly stones: number;
  readonly walked: number;
  /** Milliseconds for his step, and for a carrot's flight. */
  readonly stepTime: number;
  readonly flightTime: number;
}

const GARDENER = gardenerArt();

/** The inside of the ring in a game together: the one basket, the bed, and his straight path to it. */
export const Plot = memo(({ carrots, taken, stones, walked, stepTime, flightTime }: Props) => {
  const basket = useRef<HTMLDivElement>(null);
  const walker = useRef<HTMLDivElement>(null);
  usePulling(taken, flightTime, () => basket.current?.children[taken - 1].firstElementChild);
  useLayoutEffect(() => {
    if (walked > 0)
      animate(
        walker.current?.firstElementChild,
        through('translateY(-14%) rotate(-7deg)', 'rotate(5deg)'),
        stepTime,
      );
  }, [walked]);

  return (
    <div class="plot" style={{ '--stones': stones + 1 }}>
      <div
        class="hamper"
        role="img"
        aria-label={t('board-hamper', { n: taken, left: carrots - taken })}
        ref={basket}
      >
        {Array.from({ length: carrots }, (_, i) => (
          <span key={i}>{i < taken && <Picture art={CARROT} />}</span>
        ))}
      </div>
      <div class="patch">
        <Bed size={carrots} left={carrots - taken} />
      </div>
      <div
        class="path"
        role="img"
        aria-label={t('board-gardener', { n: walked, of: stones })}
        translate={false}
      >
        <div
          class="walker"
          ref={walker}
          data-poke="gardener"
          style={{ transform: `translateX(${walked * 100}%)` }}
        >
          <Picture art={GARDENER} />
        </div>
        {Array.from({ length: stones }, (_, i) => (
          <span key={i} data-walked={i < walked || undefined}>
            {i + 1}
          </span>
        ))}
      </div>
    </div>
  );
});
