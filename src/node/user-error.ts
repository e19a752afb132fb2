/** An error that the user can fix. The command line prints its message alone, with no stack. */
export class UserError extends Error {
  override readonly name = 'UserError';
}

const FILE_FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file would be larger than the system allows',
  EROFS: 'the disk is read-only',
};

/** Names the file and, in plain words, what went wrong with it. */
export function fileError(path: string, error: unknown): UserError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new UserError(`${path}: ${FILE_FAULTS[code] ?? message}`, { cause: error });
}
