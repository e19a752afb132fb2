import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Art } from '../../art/art.ts';
import { CARROT } from '../../art/pieces.ts';
import type { Pose } from '../../art/poses.ts';
import type { Rabbit as Colour } from '../../rules/index.ts';
import { labelOf, t } from '../platform/language.ts';
import { memo } from '../ui/memo.tsx';
import { animate } from '../ui/motion.ts';
import { coatStyle, Picture } from '../ui/Picture.tsx';
import { Rabbit } from '../ui/Rabbit.tsx';
import './basket.css';

interface Props {
  readonly rabbit: Colour;
  readonly pose: Pose;
  readonly name: string | undefined;
  /** The picture of the child or the computer that plays it. */
  readonly sign: Art | undefined;
  readonly carrots: number;
  readonly corner: number;
  readonly active: boolean;
  readonly away: boolean;
  /** Milliseconds for a carrot to fly here from the bed. */
  readonly flightTime: number;
  /** Small signs beside the rabbit. */
  readonly children?: ComponentChildren;
}

/** A player's corner of the garden, with the carrots won so far in rows of five. */
export const Basket = memo((props: Props) => {
  const { rabbit, carrots } = props;
  const who = { rabbit, name: props.name };
  const crate = useRef<HTMLDivElement>(null);
  usePulling(carrots, props.flightTime, () => crate.current?.lastElementChild);

  return (
    <div
      class={`basket basket-${props.corner}`}
      role="img"
      aria-label={t(props.away ? 'board-basket-away' : 'board-basket', { who, n: carrots })}
      data-active={props.active || undefined}
      data-away={props.away || undefined}
      style={coatStyle(rabbit)}
    >
      <div class="owner">
        <Rabbit rabbit={rabbit} pose={props.pose} portrait>
          {props.sign && <Picture art={props.sign} class="sign" />}
          {props.children}
        </Rabbit>
      </div>
      <div class="crate" data-count={carrots}>
        <bdi class="name">{labelOf(who)}</bdi>
        <div class="carrots" ref={crate}>
          {Array.from({ length: carrots }, (_, i) => (
            <span key={i}>
              <Picture art={CARROT} />
            </span>
          ))}
        </div>
      </div>
    </div>
  );
});

/** Whenever the count goes up by one, the newest carrot is pulled out of the bed. */
export function usePulling(
  count: number,
  time: number,
  newest: () => Element | null | undefined,
): void {
  const before = useRef(count);
  useLayoutEffect(() => {
    if (count === before.current + 1) pullFromBed(newest(), time);
    before.current = count;
  }, [count]);
}

/** The carrot is already in its place and only seems to arrive, so it cannot end up elsewhere. */
function pullFromBed(carrot: Element | null | undefined, duration: number): void {
  const hole = duration > 0 && document.querySelector('[data-pulled]')?.getBoundingClientRect();
  const board = document.querySelector('.board')?.clientWidth ?? 0;
  const home = carrot?.getBoundingClientRect();
  if (!hole || !home?.height) return;
  const x = hole.x + hole.width / 2 - home.x - home.width / 2;
  const y = hole.y + hole.height / 2 - home.y - home.height / 2;
  const length = Math.min(home.height, 2 * home.width);
  /** So many hundredths of the board above the hole, and so many long. */
  const over = (rise: number, long: number, more: string): string =>
    `translate(${x}px, ${y - (rise * board) / 100}px) scale(${(long * board) / 100 / length}) ${more}`;
  animate(
    carrot,
    [
      { transform: over(0, 8, 'rotate(0) scale(1.2, 0.6)') },
      { transform: over(2, 9, 'rotate(0) scale(0.7, 1.3)'), offset: 0.16, easing: 'ease-out' },
      { transform: over(13, 24, 'rotate(18deg) scale(1)'), offset: 0.32 },
      { transform: over(14, 24, 'rotate(-10deg) scale(1)'), offset: 0.5, easing: 'ease-in-out' },
      { transform: 'translate(0, -20%) scale(1.3) rotate(360deg) scale(1)', offset: 0.9 },
      { transform: 'translate(0, 0) scale(1) rotate(360deg) scale(1)' },
    ],
    duration,
  );
}
