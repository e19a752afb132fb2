import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../platform/language.ts';
import type { Gift } from '../../profile/child.ts';
import { poke } from '../../ui/scenery/pokes.ts';
import { Picture } from '../../ui/Picture.tsx';
import { lookOf, type Spot } from './gifts.ts';

export interface Placed extends Gift {
  readonly id: string;
}

interface Props {
  readonly gifts: readonly Placed[];
  /** The gift that a tap on the grass moves there. */
  readonly inHand: string | undefined;
  readonly onTake: (id: string) => void;
  readonly onMove: (gift: Placed, to: Spot) => void;
}

/** A finger that slides less than this, in CSS pixels, has poked. */
const WOBBLE = 14;
const STEP = 5;
const ARROWS: Partial<Record<string, Spot>> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

const within = (share: number): number => Math.round(Math.min(100, Math.max(0, share)));

/** A child's gifts on the grass. Each is moved by dragging, by a tap on it and one on the grass, or by the arrow keys. */
export function Lawn({ gifts, inHand, onTake, onMove }: Props): JSX.Element {
  const lawn = useRef<HTMLDivElement>(null);
  const press = useRef<PointerEvent | null>(null);
  const [dragged, setDragged] = useState<Placed | null>(null);

  function spotOf({ clientX, clientY }: MouseEvent): Spot {
    const { left, top, width, height } = (lawn.current as HTMLElement).getBoundingClientRect();
    return {
      x: within((100 * (clientX - left)) / width),
      y: within((100 * (clientY - top)) / height),
    };
  }

  function drag(gift: Placed, event: PointerEvent): void {
    const from = press.current;
    if (from?.pointerId !== event.pointerId) return;
    if (dragged || Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY) > WOBBLE)
      setDragged({ ...gift, ...spotOf(event) });
  }

  function drop({ pointerId }: PointerEvent): void {
    if (press.current?.pointerId !== pointerId) return;
    if (dragged) onMove(dragged, dragged);
    press.current = null;
    setDragged(null);
  }

  function nudge(gift: Placed, event: KeyboardEvent): void {
    const by = ARROWS[event.key];
    if (!by) return;
    event.preventDefault();
    onMove(gift, { x: within(gift.x + by.x), y: within(gift.y + by.y) });
  }

  const held = gifts.find(({ id }) => id === inHand);
  return (
    <div
      class="meadow"
      onPointerDown={(event) =>
        held && !(event.target as Element).closest('button') && onMove(held, spotOf(event))
      }
    >
      <div ref={lawn} style={{ '--crowd': Math.max(1, Math.sqrt(gifts.length / 14)) }}>
        {gifts.map((gift) => {
          const { id, kind, x, y } = dragged?.id === gift.id ? dragged : gift;
          const { art, reply } = lookOf(kind);
          return (
            <button
              key={id}
              type="button"
              class="gift"
              style={{ left: `${within(x)}%`, top: `${within(y)}%`, zIndex: within(y) + 1 }}
              aria-label={t('garden-gift', { kind })}
              data-poke={reply}
              data-repeats
              data-held={id === inHand || undefined}
              onPointerDown={(event) => {
                press.current = event;
                event.currentTarget.setPointerCapture(event.pointerId);
                onTake(id);
                poke(event.currentTarget);
              }}
              onPointerMove={(event) => drag(gift, event)}
              onPointerUp={drop}
              onPointerCancel={drop}
              // Keys and screen readers click without a pointer.
              onClick={({ detail, currentTarget }) => detail === 0 && poke(currentTarget)}
              onKeyDown={(event) => nudge(gift, event)}
            >
              <Picture key={kind} art={art} />
            </button>
          );
        })}
      </div>
    </div>
  );
}
