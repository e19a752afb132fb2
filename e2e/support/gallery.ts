import { createServer } from 'node:http';
import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import { languageModules } from '../../scripts/languages/plugin.ts';
import { listen } from '../../src/server/listen.ts';
import { layoutFaults } from './layout.ts';

/** Playwright's global set-up: builds the gallery, which is no part of the product, and serves it. */
export default async function serveGallery() {
  const outDir = resolve('node_modules/.cache/rabbit-race/gallery');
  await build({
    configFile: false,
    root: 'src/web/gallery',
    logLevel: 'error',
    plugins: [languageModules()],
    worker: { format: 'es' },
    build: { outDir, emptyOutDir: true },
  });
  const server = createServer(sirv(outDir));
  process.env.GALLERY_URL = `http://127.0.0.1:${await listen(server, '127.0.0.1', 0)}/?show`;
  return () => void server.close().closeAllConnections();
}

/** Resolves to the names of all exhibits. */
export async function openGallery(page: Page): Promise<string[]> {
  await page.goto(process.env.GALLERY_URL);
  return page.evaluate(() => window.gallery.names);
}

export const exhibit = (page: Page, name: string, language = 'en') =>
  page.evaluate(([name, language]) => window.gallery.show(name, language), [name, language]);

/** Goes through every exhibit in these languages, all inside the page, and lists what does not fit. */
export const faultsInGallery = (page: Page, languages: string[]) =>
  page.evaluate(`(async () => {
    const faults = [];
    for (const name of gallery.names) {
      await gallery.show(name);
      for (const language of ${JSON.stringify(languages)}) {
        await gallery.translate(language);
        faults.push(...(${layoutFaults})().map((fault) => name + ' in ' + language + ': ' + fault));
      }
    }
    return faults;
  })()`);
