import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { startServer, type TestServer } from '../../test/support/server.ts';

/** Every page must run without errors and ask nothing of any other machine. */
function watch(page: Page, faults: string[]) {
  page.on('pageerror', ({ message }) => {
    // Firefox reports a lost WebSocket this way too, which is no fault of a script.
    if (!/connection to .*ws:\/\//.test(message)) faults.push(message);
  });
  page.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  page.on('request', (request) => {
    if (!/^(blob:|http:\/\/(127\.0\.0\.1|tablet\.test):)/.test(request.url()))
      faults.push(request.url());
  });
}

export const test = base.extend<
  { faults: string[]; device: (options?: BrowserContextOptions) => Promise<Page> },
  { server: TestServer }
>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on('page', (page) => watch(page, faults));
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  /** Another device: a browser context that shares nothing with the others. */
  device: async ({ browser, faults }, use) => {
    const pages: Page[] = [];
    await use(async (options) => {
      const page = await (await browser.newContext(options)).newPage();
      watch(page, faults);
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
  },
});

export { expect };
