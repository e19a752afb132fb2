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

/** A change of mind: one hop back, back to the start, or the first hop the other way. */
export function backwards({ from, direction, done }: Count): Count[] {
  if (direction === null) return [];
  const start: Count = { from, direction: null, done: 0 };
  const otherWay = onwards(start).filter((count) => count.direction !== direction);
  return [start, ...(done > 1 ? [{ from, direction, done: done - 1 }] : []), ...otherWay];
}

/** The count after a tap on `card`, or `undefined` if that is not how counting goes. */
export function afterTap(count: Count, card: number): Count | undefined {
  return [...onwards(count), ...backwards(count)].find((next) => cardOf(next) === card);
}
