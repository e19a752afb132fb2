import { Resolver } from 'node:dns/promises';
import { setTimeout as sleep } from 'node:timers/promises';

/** In milliseconds. */
const BETWEEN_TRIES = 500;
const PATIENCE = 30_000;
const UNCHECKED_WAIT = 8000;

/**
 * Waits until a new tunnel's name exists, and resolves to whether that is certain. Only the zone's
 * own name servers are asked: any other would remember the miss, and give it to the players.
 */
export async function waitForName(name: string): Promise<boolean> {
  const options = { timeout: 2000, tries: 1 };
  const [usual, direct] = [new Resolver(options), new Resolver(options)];
  try {
    const [server] = await usual.resolveNs(name.slice(name.indexOf('.') + 1));
    direct.setServers(await usual.resolve4(server));
    for (let waited = 0; waited < PATIENCE; waited += BETWEEN_TRIES) {
      if (await direct.resolve4(name).catch(unlessMissing)) return true;
      await sleep(BETWEEN_TRIES);
    }
  } catch {
    // Some networks let no device ask a name server directly. The name usually takes a few seconds.
    await sleep(UNCHECKED_WAIT);
  }
  return false;
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOTFOUND' && error.code !== 'ENODATA') throw error;
}
