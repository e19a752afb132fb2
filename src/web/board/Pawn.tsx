import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { RABBIT_ART } from '../../art/rabbits.ts';
import type { Rabbit } from '../../rules/index.ts';
import { animate } from '../ui/motion.ts';
import { Picture } from '../ui/Picture.tsx';

const ARC: Keyframe[] = [
  { transform: 'none', easing: 'ease-out' },
  { transform: 'translateY(-42%) scale(1.08, 1.16)', offset: 0.42, easing: 'ease-in' },
  { transform: 'translateY(4%) scale(1.12, 0.9)', offset: 0.86 },
  { transform: 'none' },
];

interface Props {
  readonly rabbit: Rabbit;
  readonly card: number;
  readonly transform: string;
  readonly active: boolean;
  readonly count: number;
  readonly hopTime: number;
}

/** A rabbit on the board. It slides by its transform, and jumps whenever its card changes. */
export function Pawn({ rabbit, card, transform, active, count, hopTime }: Props): JSX.Element {
  const jumper = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => animate(jumper.current, ARC, hopTime), [card]);
  return (
    <div
      class="cell pawn"
      data-rabbit={rabbit}
      data-card={card}
      data-active={active || undefined}
      style={{ transform }}
    >
      <div class="jumper" ref={jumper}>
        <Picture art={RABBIT_ART[rabbit]} />
        {count > 0 && <span class="numeral count">{count}</span>}
      </div>
    </div>
  );
}
