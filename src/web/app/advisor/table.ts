import address from '../../../../data/chances.bin?url';
import { readTable, type Table } from '../../../solver/index.ts';

/** One for each place that the game is hosted at, since several may share an origin. */
const CACHE = `rabbit-race-chances ${new URL('..', location.href).pathname}`;

async function tableIn(response: Response | undefined): Promise<Table | null> {
  try {
    return response?.ok ? readTable(new Uint8Array(await response.arrayBuffer())) : null;
  } catch {
    return null;
  }
}

/** The table of winning chances, kept for offline use; `null` if it is missing or damaged. */
export async function loadTable(): Promise<Table | null> {
  // Plain http pages and private windows may have no cache.
  const cache =
    'caches' in globalThis ? await caches.open(CACHE).catch(() => undefined) : undefined;
  const kept = await tableIn(await cache?.match(address).catch(() => undefined));
  if (kept) return kept;

  // The browser's own copy may be the damaged one, so the second try goes past it.
  for (const mode of ['default', 'reload'] as const) {
    const response = await fetch(address, { cache: mode }).catch(() => undefined);
    const table = await tableIn(response?.clone());
    if (!response || !table) continue;
    try {
      for (const older of (await cache?.keys()) ?? []) await cache?.delete(older);
      await cache?.put(address, response);
    } catch {
      // Full storage costs only the offline use.
    }
    return table;
  }
  return null;
}
