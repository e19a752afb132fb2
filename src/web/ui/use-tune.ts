import { useEffect } from 'preact/hooks';
import { tuneRequests } from '../session/audio.ts';

/** Plays the tune once while a screen is shown. Counting aloud ends it. */
export function useTune(isWanted = true): void {
  useEffect(() => {
    if (!isWanted) return undefined;
    tuneRequests.value++;
    return () => void tuneRequests.value--;
  }, [isWanted]);
}
