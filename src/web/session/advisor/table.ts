import address from '../../../../data/chances.bin?url';
import { readTable, type Table } from '../../../solver/index.ts';

async function fetchTable(cache: RequestCache): Promise<Table | null> {
  try {
    const response = await fetch(address, { cache });
    return response.ok ? readTable(new Uint8Array(await response.arrayBuffer())) : null;
  } catch {
    return null;
  }
}

async function dropKeptCopies(): Promise<void> {
  for (const name of await caches.keys())
    await (await caches.open(name)).delete(address, { ignoreSearch: true });
}

/** The table of winning chances, which the service worker keeps; `null` if it is missing or damaged. */
export async function loadTable(): Promise<Table | null> {
  const table = await fetchTable('default');
  if (table) return table;
  // The copy in this browser may be the damaged one. Plain http pages have no `caches`.
  await dropKeptCopies().catch(() => undefined);
  return fetchTable('reload');
}
