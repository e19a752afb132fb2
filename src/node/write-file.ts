import { access, constants, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileError } from './user-error.ts';

/** Writes all of it or nothing, so that a failure midway leaves the old file. Throws `UserError`. */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  try {
    const old = await stat(path).catch(() => undefined);
    // A pipe or a device cannot be replaced, so write to it directly. For a folder this throws.
    if (old && !old.isFile()) return await writeFile(path, bytes);
    // Renaming would get round a file's write protection.
    if (old) await access(path, constants.W_OK);
    await replace(old ? await realpath(path) : path, bytes, old?.mode);
  } catch (error) {
    throw fileError(path, error);
  }
}

async function replace(path: string, bytes: Uint8Array, mode?: number): Promise<void> {
  const draft = join(dirname(path), `.rabbit-race-${crypto.randomUUID()}`);
  try {
    await writeFile(draft, bytes, { flag: 'wx', mode, flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
