import { useEffect, useState } from 'preact/hooks';
import { isQuick } from '../platform/visit.ts';

const QUIET = 600;

/** False until the tapping that opened a dialog has stopped, so that it cannot run on into a button. */
export function useSettled(): boolean {
  const [settled, setSettled] = useState(isQuick);
  useEffect(() => {
    if (settled) return;
    let timer = 0;
    const wait = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(() => setSettled(true), QUIET);
    };
    wait();
    addEventListener('pointerdown', wait, true);
    return () => {
      clearTimeout(timer);
      removeEventListener('pointerdown', wait, true);
    };
  }, [settled]);
  return settled;
}
