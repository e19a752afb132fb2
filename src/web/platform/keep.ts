// Tells the service worker which of its optional files this device uses. See sw.ts.
import { effect } from '@preact/signals';
import { text } from './language.ts';
import { usualPaper } from './paper.ts';

/** Names of groups of files, or addresses of files. */
export interface KeepMessage {
  readonly type: 'KEEP';
  readonly used: readonly string[];
}

export async function keepWhatIsUsed(otherLanguages: () => (string | null)[]): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  const keep = (used: string[]): void =>
    registration.active?.postMessage({ type: 'KEEP', used } satisfies KeepMessage);
  const keepLanguages = (): void => {
    const { code } = text.value;
    const others = otherLanguages().flatMap((each) => (each ? `text ${each}` : []));
    keep([`text ${code}`, ...new Set(others), `print ${code} ${usualPaper()}`]);
  };
  effect(keepLanguages);
  addEventListener('online', keepLanguages);
  // What a first visit fetched before the service worker was in charge.
  keep(performance.getEntriesByType('resource').map(({ name }) => name));
}
