import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

/** A file to choose in a form. A plain object is saved as JSON. */
export function file(name: string, content: Buffer | object) {
  const buffer = Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content));
  return { name, mimeType: 'application/octet-stream', buffer };
}

/** The file that `act` makes the page download. */
export async function downloaded(page: Page, act: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return file(download.suggestedFilename(), readFileSync(await download.path()));
}

/** Holds back the requests for these files, until the function that it resolves to is called. */
export async function holdBack(page: Page, address: RegExp) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route(address, (route) => held.then(() => route.continue()));
  return release;
}
