import { notify } from '../notices.ts';

const KEPT_ASIDE = 'rabbit-race.kept-aside.';

/**
 * One value in the browser's storage. Storage may throw, be full, or hold something damaged or
 * newer: the value then lives in memory, and what could not be read is never overwritten.
 */
export class Slot<Value> {
  readonly #key: string;
  readonly #check: (parsed: unknown) => Value;
  #value: Value | null = null;
  /** The stored text that `#value` was last in step with. */
  #seen: string | null = null;
  #unreadable = false;
  #warned = false;

  constructor(key: string, check: (parsed: unknown) => Value) {
    this.#key = key;
    this.#check = check;
  }

  /** The very same object as before, unless another tab has written since. */
  read(): Value | null {
    const stored = this.#stored();
    // Storage that was wiped takes nothing from a game in progress.
    if (stored === null || stored === this.#seen) return this.#value;
    this.#seen = stored;
    try {
      this.#value = this.#check(JSON.parse(stored));
      this.#unreadable = false;
    } catch {
      this.#unreadable = true;
      this.#keepAside();
      notify('keptAside');
    }
    return this.#value;
  }

  write(value: Value): void {
    this.read();
    this.#value = value;
    try {
      if (this.#unreadable && !this.#keepAside()) throw new Error('nowhere to keep the old value');
      const text = JSON.stringify(value);
      localStorage.setItem(this.#key, text);
      this.#seen = text;
    } catch {
      if (!this.#warned) notify('unsaved');
      this.#warned = true;
    }
  }

  /** Calls back when another tab writes here. */
  watch(listener: () => void): () => void {
    const onStorage = ({ key }: StorageEvent): void => {
      if (key === this.#key) listener();
    };
    addEventListener('storage', onStorage);
    return () => removeEventListener('storage', onStorage);
  }

  #stored(): string | null {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  #keepAside(): boolean {
    try {
      let copy = 1;
      while (localStorage.getItem(`${KEPT_ASIDE}${copy}`) !== null) copy++;
      localStorage.setItem(`${KEPT_ASIDE}${copy}`, this.#seen ?? '');
      localStorage.removeItem(this.#key);
      this.#unreadable = false;
      return true;
    } catch {
      return false;
    }
  }
}

/** Everything that was kept aside, oldest first. */
export function keptAside(): string[] {
  const copies: string[] = [];
  try {
    for (let text; (text = localStorage.getItem(`${KEPT_ASIDE}${copies.length + 1}`)) !== null;) {
      copies.push(text);
    }
  } catch {
    // Storage that cannot be read has nothing to offer.
  }
  return copies;
}
