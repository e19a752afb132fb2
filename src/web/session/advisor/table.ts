import address from '../../../../data/chances.bin?url';
import { readTable, type Table } from '../../../solver/index.ts';

/** The table's file, which the service worker keeps; `null` if it is missing. */
export async function fetchTable(cache: RequestCache = 'default'): Promise<Uint8Array | null> {
  try {
    const response = await fetch(address, { cache });
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : null;
  } catch {
    return null;
  }
}

function tableIn(file: Uint8Array | null): Table | null {
  try {
    return file && readTable(file);
  } catch {
    return null;
  }
}

async function dropKeptCopies(): Promise<void> {
  for (const name of await caches.keys())
    await (await caches.open(name)).delete(address, { ignoreSearch: true });
}

/** The table of winning chances; `null` if it is missing or damaged. A download that was begun ahead is used first. */
export async function loadTable(download?: Promise<Uint8Array | null>): Promise<Table | null> {
  // If that download failed, the network may be back by now.
  const table = tableIn((await download) ?? (await fetchTable()));
  if (table) return table;
  // The copy in this browser may be the damaged one. Plain http pages have no `caches`.
  await dropKeptCopies().catch(() => undefined);
  return tableIn(await fetchTable('reload'));
}
