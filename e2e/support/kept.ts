// What the service worker has kept for offline use.
import { poll } from './time.ts';

/** The paths of all the files that this device keeps. */
const kept = (page): Promise<string[]> =>
  page.evaluate(async () => {
    const all = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(all)).flat().map(({ url }) => new URL(url).pathname);
  });
export const keptOf = async (page, pattern) =>
  (await kept(page)).flatMap((path) => pattern.exec(path)?.[1] ?? []).sort();
export const LANGUAGE = /assets\/([a-z]{2})-[\w-]{8}\.js/;
export const PDF = /print\/rabbit-race-(.*)\.pdf/;

/** The PDFs are the last files to come. */
export const allKept = (page) =>
  poll(async () => (await keptOf(page, PDF)).length === 4, 'all is kept');
