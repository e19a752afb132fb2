import type { Command } from 'commander';
import type { RunningServer, ServerOptions } from '../../server/server.ts';
import { examples } from '../help.ts';
import { addServeOptions } from './serve-options.ts';

/** How long a clean stop may take, in milliseconds. Container runtimes kill after ten seconds. */
const STOP_WITHIN = 8000;

const ABOUT_TUNNEL = `Keep this window open while you play.
All that passes this link, the players' names too, goes through Cloudflare, which can read it.
The link changes with each start. An unfinished room is still there: enter its code at the new link.`;

const UNCHECKED_LINK =
  'The link could not be checked from here. If it does not open, try again in a minute.';

interface ServeOptions extends ServerOptions {
  readonly tunnel?: boolean;
}

export function addServe(program: Command): void {
  const command = program
    .command('serve', { isDefault: true })
    .description('serve the game, with rooms for playing apart')
    .addHelpText(
      'after',
      '\nWith DATABASE_URL set and no --data, the rooms are kept in PostgreSQL.',
    )
    .addHelpText(
      'after',
      examples(
        'serve',
        'serve --lan --port 8080',
        'serve --tunnel',
        'serve --public-url https://rabbits.example.org/ --trust-proxy loopback',
      ),
    )
    .action(serve);
  addServeOptions(command);
}

async function serve(options: ServeOptions): Promise<void> {
  // Loaded here, so that the other commands start fast.
  const { startServer } = await import('../../server/server.ts');
  let server: RunningServer | undefined = undefined;
  const stop = stopper(() => server);
  const signals = ['SIGTERM', 'SIGINT'];
  // A closed terminal must not leave the tunnel open. Without one, nohup is left to work.
  if (options.tunnel) signals.push('SIGHUP');
  for (const signal of signals) process.on(signal, () => stop(0));

  const publish = async (url: string): Promise<string> => {
    const { openTunnel } = await import('../../server/tunnel.ts');
    console.log('Asking Cloudflare for a link…');
    // Ctrl+C reaches cloudflared too, which may be the first to go.
    const link = await openTunnel(url, (why) =>
      setTimeout(stop, 200, 1, `${why} Start again for a new link.`),
    );
    const { waitForName } = await import('../../server/tunnel-name.ts');
    if (!(await waitForName(new URL(link).hostname))) console.log(UNCHECKED_LINK);
    return link;
  };
  server = await startServer({
    ...options,
    ...(options.tunnel && { publish, trustProxy: 'loopback' }),
    host: options.lan ? '0.0.0.0' : options.host,
    databaseUrl: process.env.DATABASE_URL,
  });
  // A fault in a library must not end everybody's games. It cannot leave a room half changed,
  // because a room is only ever replaced as a whole, after its commit.
  process.on('uncaughtException', server.failed);
  console.log((await greeting(server, options)).join('\n'));
}

async function greeting(server: RunningServer, { lan, tunnel }: ServeOptions): Promise<string[]> {
  const { url, publicUrl, lanUrl, offline } = server;
  const { renderUnicodeCompact } = await import('uqr');
  const qrCode = (link: string): string => renderUnicodeCompact(link, { border: 2 });
  const lines = [`Play at ${url}`];
  if (publicUrl) lines.push(`From anywhere: ${publicUrl}`);
  if (publicUrl && tunnel) lines.push(qrCode(publicUrl), ABOUT_TUNNEL);
  if (lanUrl) lines.push(`On the home network: ${lanUrl}`, qrCode(lanUrl));
  else if (lan) lines.push('This machine is on no network, so other devices cannot reach it.');
  if (offline) lines.push(`The game on one device works, but online play is off: ${offline}.`);
  return lines;
}

/** Ends the process, cleanly if the server has started. */
function stopper(running: () => RunningServer | undefined): (code: number, why?: string) => void {
  let stopping = false;
  // Under npm, one Ctrl+C arrives twice.
  return (code, why) => {
    if (stopping) return;
    stopping = true;
    if (why) console.error(`error: ${why}`);
    const giveUp = (cause: string): never => {
      console.error(`error: could not stop cleanly: ${cause}`);
      process.exit(1);
    };
    setTimeout(() => giveUp('the database does not answer'), STOP_WITHIN);
    Promise.resolve(running()?.stop()).then(
      () => process.exit(code),
      (error: Error) => giveUp(error.message),
    );
  };
}
