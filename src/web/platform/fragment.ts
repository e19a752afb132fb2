// What follows `#` in a link never reaches a server, so names and secrets travel there.
import { signal } from '@preact/signals';

const KEY = 'rabbit-race.fragment';

const fragment = signal('');

function hold(text: string): void {
  fragment.value = text;
  try {
    sessionStorage.setItem(KEY, text);
  } catch {
    // It then lasts until a reload.
  }
}

/** Takes it out of the address, where it would be copied and kept, and holds it for this tab until it is dealt with. */
export function takeFragment(): void {
  if (location.hash) {
    hold(location.hash.slice(1));
    history.replaceState(history.state, '', location.pathname + location.search);
    return;
  }
  try {
    fragment.value = sessionStorage.getItem(KEY) ?? '';
  } catch {
    // Nothing was held.
  }
}

/** The value of `#name=value`, without the full stop or bracket that a message may have added. */
export function carried(name: 'class' | 'key'): string | undefined {
  return new RegExp(`^${name}=([\\w-]*)`).exec(fragment.value)?.[1];
}

export const dropFragment = (): void => hold('');
