import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { notify } from '../platform/notices.ts';
import { browserStorage, Slot, type KeyValues } from '../platform/storage.ts';
import { childSchema, deletionSchema, idsOf, type ChildRecord } from './child.ts';
import { copiesByChild, inListOrder, mergeCopies } from './merge.ts';

/** The number is the format's version, so that this release leaves a later one's entries alone. */
export const CHILD_KEY = 'rabbit-race.child-2.';

const recordSchema = z.union([deletionSchema, childSchema]);
const FORMAT = { check: (stored: unknown) => recordSchema.parse(stored) };

export type ListedStorage = KeyValues & Pick<Storage, 'key' | 'length'>;

const listedStorage: ListedStorage = {
  getItem: (key) => browserStorage.getItem(key),
  setItem: (key, text) => browserStorage.setItem(key, text),
  removeItem: (key) => browserStorage.removeItem(key),
  key: (index) => localStorage.key(index),
  get length() {
    return localStorage.length;
  },
};

/**
 * The children in the browser's storage, one entry for each. An entry is never overwritten: a change
 * is written under a new key, and then the entries that it includes are removed. Two tabs that write
 * at once thus leave two entries, which are merged when read, and a failed write harms nothing.
 */
export class ChildStore {
  /** One record for each child, living or deleted, in list order. */
  readonly records = signal<readonly ChildRecord[]>([]);
  readonly #storage: ListedStorage;
  readonly #entries = new Map<string, ChildRecord>();
  /** The keys of the entries that are only in memory. */
  readonly #unsaved = new Set<string>();
  #warned = false;

  constructor(storage = listedStorage) {
    this.#storage = storage;
  }

  /** Reads what other tabs have written. */
  refresh(): void {
    const keys = this.#storedKeys();
    for (const key of this.#entries.keys())
      if (!keys.has(key) && !this.#unsaved.has(key)) this.#entries.delete(key);
    for (const key of keys) {
      const record = this.#entries.get(key) ?? new Slot(key, FORMAT, this.#storage).read();
      if (record) this.#entries.set(key, record);
    }
    this.#publish();
  }

  /** Makes one entry of those that two tabs have left for one child. */
  tidy(): void {
    const doubled = copiesByChild([...this.#entries.values()]).filter(({ length }) => length > 1);
    if (doubled.length > 0) this.save(doubled.map(mergeCopies));
  }

  /**
   * Stores all of these, or none, and says which. Each must include what `records` holds of that
   * child, as a change to it or a merge with it does.
   */
  save(records: readonly ChildRecord[]): boolean {
    const entries = keyed(records);
    const written: string[] = [];
    try {
      for (const [key, record] of entries) {
        this.#storage.setItem(key, JSON.stringify(record));
        written.push(key);
      }
    } catch {
      for (const key of written) this.#storage.removeItem(key);
      return false;
    }
    for (const key of this.#replace(entries)) this.#storage.removeItem(key);
    return true;
  }

  /** For play, which must go on without storage: what cannot be stored lasts until a reload. */
  keep(records: readonly ChildRecord[]): boolean {
    if (this.save(records)) return true;
    const entries = keyed(records);
    for (const key of this.#keysOf(records))
      if (this.#unsaved.delete(key)) this.#entries.delete(key);
    for (const [key, record] of entries) {
      this.#entries.set(key, record);
      this.#unsaved.add(key);
    }
    this.#publish();
    if (!this.#warned) notify('notice-unsaved');
    this.#warned = true;
    return false;
  }

  /** Returns the keys of the stored entries that are no longer needed. */
  #replace(entries: ReadonlyMap<string, ChildRecord>): string[] {
    const old = this.#keysOf([...entries.values()]);
    for (const key of old) this.#entries.delete(key);
    for (const [key, record] of entries) this.#entries.set(key, record);
    this.#publish();
    return old.filter((key) => !this.#unsaved.delete(key));
  }

  #keysOf(records: readonly ChildRecord[]): string[] {
    const ids = new Set(records.flatMap(idsOf));
    return [...this.#entries].flatMap(([key, { id }]) => (ids.has(id) ? [key] : []));
  }

  #publish(): void {
    this.records.value = copiesByChild([...this.#entries.values()])
      .map((copies) => (copies.length === 1 ? copies[0] : mergeCopies(copies)))
      .sort(inListOrder);
  }

  #storedKeys(): Set<string> {
    try {
      const keys = Array.from({ length: this.#storage.length }, (_, i) => this.#storage.key(i));
      return new Set(keys.flatMap((key) => (key?.startsWith(CHILD_KEY) ? [key] : [])));
    } catch {
      return new Set();
    }
  }
}

/** Not from `crypto`, which tests seed for the dice: two tabs would then draw the same keys. */
const unique = (): string => Math.random().toString(36).slice(2, 12);

const keyed = (records: readonly ChildRecord[]): Map<string, ChildRecord> =>
  new Map(records.map((record) => [`${CHILD_KEY}${record.id}.${unique()}`, record]));
