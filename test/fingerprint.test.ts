import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fingerprint } from '../scripts/fingerprint.js';
import { scratchFolder } from './support/scratch.ts';

const folder = scratchFolder();

test('a build goes stale when its source changes, but not when a test does', () => {
  const after = (name, content) => (
    writeFileSync(join(folder, name), content),
    fingerprint([folder])
  );
  const built = after('rules.ts', '1');
  expect(after('rules.test.ts', '2')).toBe(built);
  expect(after('rules.ts', '2')).not.toBe(built);
});
