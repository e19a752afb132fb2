import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';

/** A copy of the built page as plain files under a sub-path, with no game server behind it. */
export async function staticHost(built = 'dist/web') {
  const root = mkdtempSync(join(tmpdir(), 'rabbit-race-static-'));
  const folder = join(root, 'school', 'games');
  cpSync(built, folder, { recursive: true });
  const missing: string[] = [];
  const files = sirv(root, { dev: true, extensions: ['html'] });
  const server = createServer((request, response) =>
    files(request, response, () => {
      missing.push(request.url);
      response.writeHead(404).end();
    }),
  );
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    folder,
    missing,
    url: `http://127.0.0.1:${server.address().port}/school/games/`,
    /** Takes the host off the network for good. */
    close() {
      server.close();
      server.closeAllConnections();
      rmSync(root, { recursive: true, force: true });
    },
  };
}
