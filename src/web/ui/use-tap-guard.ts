import { useLayoutEffect } from 'preact/hooks';
import { guardScreen } from '../platform/input/guard.ts';

/** Ignores taps for a moment when the component appears, and whenever `shown` changes. */
export function useTapGuard(shown?: unknown): void {
  useLayoutEffect(() => guardScreen(), [shown]);
}
