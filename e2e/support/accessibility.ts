/** Runs in a page that has loaded axe, and lists what breaks WCAG 2.2 AA. */
export async function axeViolations() {
  const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const options = { runOnly, resultTypes: ['violations'], preload: false, selectors: false };
  const { violations } = await window.axe.run(options);
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
}
