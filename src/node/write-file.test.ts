import { readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../test/support/scratch.ts';
import { writeWhole } from './write-file.ts';

const folder = scratchFolder();

// Windows has no such modes, and lets few users make links.
test.skipIf(process.platform === 'win32')(
  'a replaced file keeps its links and its mode',
  async () => {
    const [file, link] = [join(folder, 'file'), join(folder, 'link')];
    writeFileSync(file, 'old', { mode: 0o600 });
    symlinkSync(file, link);
    await writeWhole(link, Buffer.from('new'));
    expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o600]);
  },
);

test('a folder is not replaced', async () => {
  await expect(writeWhole(folder, Buffer.from('new'))).rejects.toThrow('this is a folder');
});
