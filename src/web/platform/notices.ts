import { signal } from '@preact/signals';
import type { Key, Line } from '../../text/line.ts';

/** A problem to tell the grown-ups of, without stopping the game. */
export const notice = signal<Line | null>(null);

export function notify(id: Extract<Key, `${'notice' | 'refusal'}-${string}`>): void {
  notice.value = { id };
}
