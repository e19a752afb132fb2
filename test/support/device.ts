import { vi } from 'vitest';

/** Stands in for `localStorage`, with its list of keys and a quota in characters. */
export function listedStorage(entries = {}) {
  const items = { ...entries };
  return {
    items,
    quota: Infinity,
    written: 0,
    get length() {
      return Object.keys(items).length;
    },
    key: (index) => Object.keys(items)[index] ?? null,
    getItem: (key) => items[key] ?? null,
    setItem(key, value) {
      const size = Object.values({ ...items, [key]: value }).reduce(
        (sum, { length }) => sum + length,
        0,
      );
      if (size > this.quota) throw new Error('QuotaExceededError');
      this.written += value.length;
      items[key] = value;
    },
    removeItem: (key) => void Reflect.deleteProperty(items, key),
  };
}

/**
 * The page without its screens, as it starts on a device with this storage. The globals are those of
 * the device that was started last; `use` makes them an earlier one's again.
 */
export async function startDevice(storage = listedStorage(), search = '') {
  const use = () => vi.stubGlobal('localStorage', storage);
  vi.resetModules();
  use();
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('removeEventListener', () => undefined);
  vi.stubGlobal('location', { search, href: `http://localhost/${search}` });
  vi.stubGlobal('history', { replaceState: () => undefined });
  vi.doMock('../../src/web/platform/history.ts', () => ({ go: () => undefined }));
  vi.doMock('../../src/web/platform/updates.ts', () => ({ takeUpdate: () => undefined }));
  vi.doMock('../../src/web/session/advisor/advisor.ts', () => ({
    think: () => undefined,
    warmUp: () => undefined,
  }));
  const page = { storage, use };
  for (const load of [
    () => import('../../src/web/profile/load.ts'),
    () => import('../../src/web/profile/settings.ts'),
    () => import('../../src/web/profile/children.ts'),
    () => import('../../src/web/profile/seating.ts'),
    () => import('../../src/web/profile/tablet.ts'),
    () => import('../../src/web/profile/saved-game.ts'),
    () => import('../../src/web/profile/games.ts'),
    () => import('../../src/web/session/pupils.ts'),
    () => import('../../src/web/session/who-plays.ts'),
    () => import('../../src/web/session/local/start.ts'),
    () => import('../../src/web/features/class/actions.ts'),
  ])
    Object.assign(page, await load());
  page.loadProfile();
  return page;
}
