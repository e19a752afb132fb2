import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { firstLoadBudget } from '../scripts/first-load.ts';

/** Files of these sizes that no compression shrinks. */
function bundle({ font, language, later }) {
  const chunk = (fileName, size, more) => ({
    type: 'chunk',
    fileName,
    code: randomBytes(size),
    imports: [],
    ...more,
  });
  return {
    'main.js': chunk('main.js', 20_000, { isEntry: true, imports: ['shared.js'] }),
    'shared.js': chunk('shared.js', 20_000),
    'en.js': chunk('en.js', 1000, { facadeModuleId: '\0virtual:language/en.game' }),
    'de.js': chunk('de.js', language, { facadeModuleId: '\0virtual:language/de.game' }),
    'later.js': chunk('later.js', later),
    'fredoka.woff2': { type: 'asset', source: randomBytes(font) },
  };
}

function build(sizes) {
  const error = (message) => {
    throw new Error(message);
  };
  firstLoadBudget().writeBundle.call({ error }, {}, bundle(sizes));
}

test('the build fails above 100 kB, counting the font and the largest language but not what loads later', () => {
  expect(() => build({ font: 50_000, language: 9000, later: 500_000 })).not.toThrow();
  expect(() => build({ font: 52_000, language: 9000, later: 0 })).toThrow('the limit is 100 kB');
  expect(() => build({ font: 50_000, language: 11_000, later: 0 })).toThrow('the limit is 100 kB');
});
