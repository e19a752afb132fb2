import { createReadStream } from 'node:fs';
import type { GameRecord } from '../record/index.ts';
import { checkRecordSize, readRecord } from '../record/read.ts';
import { fileError } from './user-error.ts';

/** Reads a record from a file, or from standard input for `-`. Stops as soon as it is too large. */
export async function readRecordFile(path: string): Promise<GameRecord> {
  try {
    const stream: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stream) {
      checkRecordSize((size += chunk.length));
      chunks.push(chunk);
    }
    return readRecord(Buffer.concat(chunks));
  } catch (error) {
    throw fileError(path === '-' ? 'standard input' : path, error);
  }
}
