import { realpathSync } from 'node:fs';
import Libsql from 'libsql';
import { UserError } from '../../node/user-error.ts';

/**
 * Keeps a second server off an SQLite file, and returns how to let go. It is the system's lock on
 * an empty file beside it: that ends with the process, and a backup can still read the rooms.
 */
export function lockFor(path: string): () => void {
  const lock = new Libsql(`${realpathSync(path)}-lock`);
  try {
    lock.exec('pragma busy_timeout = 250; pragma journal_mode = off; begin exclusive');
  } catch (error) {
    lock.close();
    if ((error as NodeJS.ErrnoException).code !== 'SQLITE_BUSY') throw error;
    throw new UserError('it is already in use by another Rabbit Race server, so stop that one');
  }
  return () => lock.close();
}
