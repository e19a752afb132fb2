import { createServer } from 'node:http';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { GALLERY } from '../../scripts/fingerprint.js';
import { listen } from '../../src/server/listen.ts';
import { layoutFaults } from './layout.ts';

/** Playwright's global set-up: serves the gallery, which the product's own server does not. */
export default async function serveGallery() {
  const server = createServer(sirv(GALLERY));
  process.env.GALLERY_URL = `http://127.0.0.1:${await listen(server, '127.0.0.1', 0)}/?show`;
  return () => void server.close().closeAllConnections();
}

/** Resolves to the names of all exhibits. */
export async function openGallery(page: Page): Promise<string[]> {
  await page.goto(process.env.GALLERY_URL);
  return page.evaluate(() => window.gallery.names);
}

/** Runs in the page. An exhibit that never gets ready is named, and does not just hang. */
function show([name, language]: string[]) {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`The exhibit ${name} never got ready.`)), 30_000);
    window.gallery.show(name, language).then(resolve, reject);
  });
}

export const exhibit = (page: Page, name: string, language = 'en') =>
  page.evaluate(show, [name, language]);

/**
 * Runs in the page. The drawings' thousands of shapes take up no room of their own and are hidden from
 * screen readers, yet styling them would take most of the time of a walk through the gallery.
 */
export function emptyDrawings() {
  for (const drawing of document.querySelectorAll('svg.picture[aria-hidden=true]'))
    drawing.replaceChildren();
}

/** Goes through every exhibit in these languages, all inside the page, and lists what does not fit. */
export const faultsInGallery = (page: Page, languages: string[]) =>
  page.evaluate(`(async () => {
  const faults = [];
  const languages = ${JSON.stringify(languages)};
  for (const name of gallery.names) {
    await (${show})([name, languages[0]]);
    (${emptyDrawings})();
    for (const language of languages) {
      if (language !== languages[0]) await gallery.translate(language);
      faults.push(...(${layoutFaults})().map((fault) => name + ' in ' + language + ': ' + fault));
    }
  }
  return faults;
})()`);
