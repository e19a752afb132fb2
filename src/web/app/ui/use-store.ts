import { useLayoutEffect, useState } from 'preact/hooks';
import type { Store } from '../store.ts';

export function useStore<Value>(store: Store<Value>): Value {
  const [, setValue] = useState(store.value);
  useLayoutEffect(() => {
    setValue(store.value);
    return store.subscribe(setValue);
  }, [store]);
  return store.value;
}
