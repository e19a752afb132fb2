import { DIRECTIONS, landing, type Direction } from '../../rules/index.ts';

/** How far a child who counts alone has come. */
export interface Count {
  readonly from: number;
  readonly direction: Direction | null;
  readonly done: number;
}

export function cardOf({ from, direction, done }: Count): number {
  return direction === null ? from : landing(from, done, direction);
}

/** The counts that are one hop further on. */
export function onwards({ from, direction, done }: Count): Count[] {
  return (direction ? [direction] : DIRECTIONS).map((way) => ({
    from,
    direction: way,
    done: done + 1,
  }));
}

/** A change of mind: back to any earlier card, or the first hop the other way. */
export function backwards({ from, direction, done }: Count): Count[] {
  if (direction === null) return [];
  const start: Count = { from, direction: null, done: 0 };
  const earlier = Array.from({ length: done - 1 }, (_, i) => ({ from, direction, done: i + 1 }));
  const otherWay = onwards(start).filter((count) => count.direction !== direction);
  return [start, ...earlier, ...otherWay];
}

/** The count after a tap on `card`, or `undefined` if that is not how counting to `steps` goes. */
export function afterTap(count: Count, steps: number, card: number): Count | undefined {
  const landings = DIRECTIONS.map((direction) => ({ from: count.from, direction, done: steps }));
  return [...onwards(count), ...backwards(count), ...landings].find(
    (next) => cardOf(next) === card,
  );
}
