import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { Store } from '../store.ts';

export function useStore<Value>(store: Store<Value>): Value {
  const { value } = store;
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  useLayoutEffect(() => {
    // It may have changed between the render and this effect.
    if (store.value !== value) redraw(null);
    return store.subscribe(redraw);
  }, [store]);
  return value;
}
