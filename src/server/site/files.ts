import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import sirv from 'sirv';

/** A download that stands still for this long is given up. In milliseconds. */
const STALLED = 60_000;

type Files = (request: IncomingMessage, response: ServerResponse, missing: () => void) => void;

/** Sends the files of a folder, and closes each however its download ends. */
export function filesIn(folder: string): Files {
  // `dev` looks at the disk for each request, so a rebuild under a running server does no harm.
  const send = sirv(folder, { dev: true, etag: true, brotli: true, gzip: true, extensions: [] });
  return (request, response, missing) => {
    // sirv throws on a backward range, and no file here is large enough to need ranges.
    delete request.headers.range;
    // It also pipes without closing the file or hearing its errors.
    response.once('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.once('close', () => file.destroy()).setTimeout(STALLED, () => response.destroy());
    });
    send(request, response, missing);
  };
}
