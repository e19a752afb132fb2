import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isTogether } from '../../../rules/index.ts';
import type { Size } from '../../board/layout/box.ts';
import { layoutFor, turnedRound, type Layout } from '../../board/layout/index.ts';
import { settings } from '../../profile/settings.ts';
import type { Game } from '../../session/game.ts';
import { farSides } from './far-sides.ts';

export interface Table {
  readonly layout: Layout;
  /** By player: whether their basket is at the far edge. */
  readonly far: readonly boolean[];
  /** Whether the step is turned to the far edge. */
  readonly isTurned: boolean;
}

/** A lower board, in CSS pixels, has no room for baskets at both edges and cards that can be tapped. */
const LOWEST_FLAT = 290;

const sizeOf = (box: HTMLElement): Size => ({ width: box.clientWidth, height: box.clientHeight });

/** An empty game screen is measured first, so that the board is laid out only once. */
function sizeBeforeDrawing(): Size {
  const empty = Object.assign(document.createElement('div'), { className: 'game' });
  const size = sizeOf(document.body.appendChild(empty));
  empty.remove();
  return size;
}

/** The layout for the size that `root` has, turned to whoever is to play. */
export function useLayout(root: RefObject<HTMLElement>, game: Game, turn: number | null): Table {
  const [size, setSize] = useState(sizeBeforeDrawing);
  useLayoutEffect(() => {
    const main = root.current as HTMLElement;
    function measure(): void {
      const { width, height } = sizeOf(main);
      setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(main);
    return () => observer.disconnect();
  }, []);

  const isFlat = settings.value.flat && size.height >= LOWEST_FLAT;
  const isHere = game.seats.map(({ mine, bot }) => isFlat && mine && !bot);
  const { far, faces } = farSides(isHere);
  const [together, { online }] = [isTogether(game.view), game];
  const [upright, turned] = useMemo(() => {
    const layout = layoutFor({ ...size, far, together, online });
    return [layout, turnedRound(layout)];
  }, [size, far.join(), together, online]);
  const isTurned = faces[turn ?? 0];
  return { layout: isTurned ? turned : upright, far, isTurned };
}
