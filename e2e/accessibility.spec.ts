import axe from 'axe-core';
import { expect, test } from './support/fixtures.ts';
import { exhibit, openGallery } from './support/gallery.ts';

test.use({ viewport: { width: 360, height: 640 }, realClock: true });

/** Runs in the page. */
async function violations() {
  // The drawings' thousands of shapes are hidden from screen readers, and would take most of the time.
  for (const drawing of document.querySelectorAll('svg.picture[aria-hidden=true]'))
    drawing.replaceChildren();
  const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const options = { runOnly, resultTypes: ['violations'], preload: false, selectors: false };
  const { violations } = await window.axe.run(options);
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
}

test('no screen has an axe violation of WCAG 2.2 AA @chromium', async ({ page }) => {
  const names = await openGallery(page);
  await page.evaluate(axe.source);
  for (const name of names) {
    await exhibit(page, name);
    expect.soft(await page.evaluate(violations), name).toEqual([]);
  }
});
