import type { Text } from '../../text/text.ts';
import { Store } from './store.ts';

/** Picks the words, so that a notice follows a change of language. */
export type Notice = (text: Text) => string;

export const notice = new Store<Notice | null>(null);

export function notify(key: keyof Text['notices']): void {
  notice.set((text) => text.notices[key]);
}
