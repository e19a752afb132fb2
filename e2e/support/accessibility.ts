import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { expect } from './fixtures.ts';
import { emptyDrawings, exhibit, openGallery } from './gallery.ts';
import { layoutFaults } from './layout.ts';

/** Runs in a page that has loaded axe, and lists what breaks WCAG 2.2 AA. */
async function axeViolations() {
  const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const options = { runOnly, resultTypes: ['violations'], preload: false, selectors: false };
  const { violations } = await window.axe.run(options);
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
}

export async function expectEveryScreenUsable(page: Page, language: string) {
  const names = await openGallery(page);
  await page.evaluate(axe.source);
  for (const name of names) {
    await exhibit(page, name, language);
    await page.evaluate(emptyDrawings);
    expect.soft(await page.evaluate(layoutFaults), name).toEqual([]);
    expect.soft(await page.evaluate(axeViolations), name).toEqual([]);
  }
}
