import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** An empty folder outside the checkout, removed when the test file ends. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'rabbit race ')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
