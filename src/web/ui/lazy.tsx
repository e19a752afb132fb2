import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadLaterText } from '../platform/language.ts';
import { notify } from '../platform/notices.ts';

/** A component whose code and words are fetched when it is first shown. If that fails, it says so, and calls `onClose` if it has one. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ((props: Props) => JSX.Element | null) & { preload: () => Promise<unknown> } {
  let known: ComponentType<Props> | null = null;
  async function preload(): Promise<ComponentType<Props>> {
    const [component] = await Promise.all([load(), loadLaterText()]);
    return (known = component);
  }
  function Lazy(props: Props): JSX.Element | null {
    const [Loaded, setLoaded] = useState(() => known);
    useEffect(() => {
      if (Loaded) return;
      preload().then(
        (component) => setLoaded(() => component),
        () => {
          notify('notice-offline');
          (props as { onClose?: () => void }).onClose?.();
        },
      );
    }, []);
    return Loaded && <Loaded {...props} />;
  }
  return Object.assign(Lazy, { preload });
}
