/** Stands in for `localStorage`. */
export function memoryStorage(entries = {}) {
  const items = { ...entries };
  return {
    items,
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => void (items[key] = value),
    removeItem: (key) => void Reflect.deleteProperty(items, key),
  };
}
