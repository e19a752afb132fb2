import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { notify } from '../notices.ts';

/** A component whose code is fetched when it is first shown. If that fails, it says so and closes. */
export function lazy<Props extends { onClose: () => void }>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  return function Lazy(props) {
    const [Loaded, setLoaded] = useState<ComponentType<Props> | null>(null);
    useEffect(() => {
      load().then(
        (component) => setLoaded(() => component),
        () => {
          notify('offline');
          props.onClose();
        },
      );
    }, []);
    return Loaded && <Loaded {...props} />;
  };
}
