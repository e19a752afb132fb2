import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CARROT } from '../../art/pieces.ts';
import { RABBIT_ART } from '../../art/rabbits.ts';
import type { Rabbit } from '../../rules/index.ts';
import { animate } from '../ui/motion.ts';
import { coatStyle, Picture } from '../ui/Picture.tsx';
import './basket.css';

interface Props {
  readonly rabbit: Rabbit;
  readonly name: string;
  readonly label: string;
  readonly carrots: number;
  readonly corner: number;
  readonly active: boolean;
  readonly away: boolean;
  /** Milliseconds for a carrot to fly here from the pile. */
  readonly flightTime: number;
  /** Small signs beside the rabbit. */
  readonly children?: ComponentChildren;
}

/** A player's corner of the table, with the carrots won so far. */
export function Basket(props: Props): JSX.Element {
  const { rabbit, carrots } = props;
  const row = useRef<HTMLDivElement>(null);
  const before = useRef(carrots);
  useLayoutEffect(() => {
    if (carrots === before.current + 1)
      flyFromPile(row.current?.lastElementChild, props.flightTime);
    before.current = carrots;
  }, [carrots]);

  return (
    <div
      class={`basket basket-${props.corner}`}
      role="img"
      aria-label={props.label}
      data-active={props.active || undefined}
      data-away={props.away || undefined}
      style={coatStyle(rabbit)}
    >
      <Picture art={RABBIT_ART[rabbit]} class="owner" />
      {props.children}
      <bdi class="name">{props.name}</bdi>
      <div class="carrots" ref={row}>
        {Array.from({ length: carrots }, (_, i) => (
          <span key={i}>
            <Picture art={CARROT} />
          </span>
        ))}
      </div>
    </div>
  );
}

/** The carrot is already in its place and only seems to arrive, so it cannot end up elsewhere. */
function flyFromPile(carrot: Element | null | undefined, duration: number): void {
  const pile = document.querySelector('.pile')?.getBoundingClientRect();
  if (!carrot || !pile) return;
  const home = carrot.getBoundingClientRect();
  const x = pile.x + pile.width / 2 - home.x;
  const y = pile.y + pile.height / 2 - home.y;
  animate(
    carrot,
    [
      { transform: `translate(${x}px, ${y}px)`, easing: 'ease-out' },
      {
        transform: `translate(${x}px, ${y - pile.height / 2}px) scale(3) rotate(20deg)`,
        offset: 0.35,
        easing: 'ease-in-out',
      },
      { transform: 'rotate(360deg)' },
    ],
    duration,
  );
}
