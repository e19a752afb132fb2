// A language's clips come in a few packs, the most needed first. A pack is one line of JSON, which
// lists each sentence with its length in bytes, and then their MP3 files in that order.

/** By sentence. */
export type Clips = Map<string, Uint8Array>;

export function readPack(bytes: Uint8Array): Clips {
  let at = bytes.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at))) as [string, number][];
  const clips = new Map(index.map(([words, size]) => [words, bytes.subarray(at, (at += size))]));
  if (at !== bytes.length) throw new Error('A pack of clips is incomplete.');
  return clips;
}

/**
 * Packs are kept here and not by the service worker, which would fetch every language, and which
 * is not yet in charge during a first visit. `name` is the same in every release, so that a device
 * that is offline after an update still has the older pack, with most of the sentences.
 */
export async function loadPack(name: string, url: string): Promise<Clips> {
  // Browsers offer this storage only on a secure address, and may refuse it.
  const cache = await globalThis.caches?.open('rabbit-race-voices').catch(() => undefined);
  const key = `voice-${name}`;
  const kept = await cache?.match(key).catch(() => undefined);
  const bytesOf = async (response: Response): Promise<Uint8Array<ArrayBuffer>> =>
    new Uint8Array(await response.arrayBuffer());
  if (kept?.headers.get('Content-Location') === url) return readPack(await bytesOf(kept));
  try {
    const bytes = await bytesOf(await fetch(url));
    const clips = readPack(bytes);
    if (!url.startsWith('data:')) {
      const copy = new Response(bytes, { headers: { 'Content-Location': url } });
      await cache?.put(key, copy).catch(() => undefined);
    }
    return clips;
  } catch (error) {
    if (!kept) throw error;
    return readPack(await bytesOf(kept));
  }
}
