import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CARROT } from '../../../art/pieces.ts';
import { t } from '../../platform/language.ts';
import { animate } from '../../ui/motion.ts';
import { Picture } from '../../ui/Picture.tsx';
import { MOTION } from '../../ui/tokens.ts';
import { FRONT } from './act.ts';
import { clamp } from './layout.ts';
import type { Visit } from './visit.ts';

/** In the garden's units: a carrot's place, and the numeral with the bubble's margins. */
const PLACE = { width: 48, height: 84 };
const AROUND = { width: 122, height: 30 };

/** What an animal asks for: the numeral, and the carrots that it has, in fives. */
export function Bubble({ visit }: { readonly visit: Visit }): JSX.Element | null {
  const root = useRef<HTMLDivElement>(null);
  const meal = visit.meal.value;
  const animal = visit.boxes.value.get(meal?.id ?? '');

  // Each new carrot flies in from the basket.
  useLayoutEffect(() => {
    const carrot = [...(root.current?.querySelectorAll('[data-given] .picture') ?? [])].at(-1);
    const basket = root.current?.closest('dialog')?.querySelector('.carrot-basket');
    if (!carrot || !basket) return;
    const [to, from] = [carrot, basket].map((each) => each.getBoundingClientRect());
    const start = `translate(${from.x + from.width / 2 - to.x}px, ${from.y - to.y}px) rotate(-160deg)`;
    animate(
      carrot,
      [{ transform: start, easing: 'ease-out' }, { transform: 'none' }],
      MOTION.shake,
    );
  }, [meal?.count]);
  if (!meal || !animal) return null;

  const { had, wants, count, eaten, isOutlined } = meal;
  const { unit, view, horizon, depth } = visit.ground.value;
  // Without outlines, the bubble's width must not give the number away.
  const places = isOutlined ? wants : Math.max(5, count);
  const width = Math.min(5, places) * PLACE.width + AROUND.width;
  const height = Math.ceil(places / 5) * PLACE.height + AROUND.height;
  const head = animal.x;
  const left = clamp(head - width / 2, visit.left + 10, visit.left + view - width - 10);
  const above = animal.y - Math.max(animal.height, 165) - 22 - height;
  const isBelow = above < visit.window.value.bar / unit - horizon;
  return (
    <div
      ref={root}
      class="wish"
      role="img"
      aria-label={t('garden-wish', { n: count, of: wants })}
      data-below={isBelow || undefined}
      style={{
        left: left * unit,
        top: (isBelow ? Math.min(animal.y + 22, depth - height - 20) : above) * unit,
        width: width * unit,
        height: height * unit,
        zIndex: FRONT + 4,
        '--tail': `${clamp(head - left, 40, width - 40) * unit}px`,
      }}
    >
      <b>{wants}</b>
      <div>
        {Array.from({ length: isOutlined ? wants : count }, (_, i) => (
          <span
            key={i}
            data-missing={i >= count || undefined}
            data-given={(i >= had && i < count) || undefined}
            data-had={i < had || undefined}
            data-eaten={i < eaten || undefined}
          >
            <Picture art={CARROT} />
          </span>
        ))}
      </div>
    </div>
  );
}
