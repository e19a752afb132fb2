import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useText } from '../language.ts';
import { notice } from '../notices.ts';
import { useStore } from './use-store.ts';

const SHOWN_FOR = 9000;

/** Tells the grown-ups of a problem without stopping the game: taps pass through it. */
export function NoticeBar(): JSX.Element {
  const current = useStore(notice);
  const text = useText();
  useEffect(() => {
    const timer = setTimeout(() => notice.set(null), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [current]);
  return (
    <div class="notice" role="status">
      {current && <p>{current(text)}</p>}
    </div>
  );
}
