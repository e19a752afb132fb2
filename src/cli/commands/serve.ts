import { InvalidArgumentError, Option, type Command } from 'commander';
import type { RunningServer, ServerOptions } from '../../server/server.ts';
import { examples } from '../help.ts';

/** How long a clean stop may take, in milliseconds. Container runtimes kill after ten seconds. */
const STOP_WITHIN = 8000;

export function addServe(program: Command): void {
  const host = new Option('--host <address>', 'the address to listen on').default('127.0.0.1');
  program
    .command('serve', { isDefault: true })
    .description('serve the game, with rooms for playing apart')
    .option('--port <number>', 'the port to listen on; 0 picks a free one', parsePort, 4398)
    .option('--lan', 'open the game to the home network, and show a QR code')
    .addOption(host.argParser(parseFilled).conflicts('lan'))
    .option(
      '--data <file>',
      'the SQLite file for the rooms (default: in your data folder)',
      parseFilled,
    )
    .option('--public-url <url>', 'where players reach the game, behind a proxy', parsePublicUrl)
    .option('--trust-proxy <list>', 'the proxies whose X-Forwarded-For is believed')
    .option('--embed-in <sites>', 'the sites that may show the game in a frame', parseSites)
    .option('--max-rooms <number>', 'the most rooms to keep', parseCount, 20_000)
    .addHelpText(
      'after',
      '\nWith DATABASE_URL set and no --data, the rooms are kept in PostgreSQL.',
    )
    .addHelpText(
      'after',
      examples(
        'serve',
        'serve --lan --port 8080',
        'serve --public-url https://rabbits.example.org/ --trust-proxy loopback',
      ),
    )
    .action(serve);
}

async function serve(options: ServerOptions): Promise<void> {
  // Loaded here, so that the other commands start fast.
  const { startServer } = await import('../../server/server.ts');
  const server = await startServer({
    ...options,
    host: options.lan ? '0.0.0.0' : options.host,
    databaseUrl: process.env.DATABASE_URL,
  });
  stopOnSignal(server);

  const lines = [`Play at ${server.url}`];
  if (options.publicUrl) lines.push(`From anywhere: ${options.publicUrl}`);
  if (server.lanUrl) {
    const { renderUnicodeCompact } = await import('uqr');
    lines.push(`On the home network: ${server.lanUrl}`);
    lines.push(renderUnicodeCompact(server.lanUrl, { border: 2 }));
  } else if (options.lan) {
    lines.push('This machine is on no network, so other devices cannot reach it.');
  }
  console.log(lines.join('\n'));
}

function stopOnSignal(server: RunningServer): void {
  let stopping = false;
  // Under npm, one Ctrl+C arrives twice.
  const stop = (): void => {
    if (stopping) return;
    stopping = true;
    const giveUp = (cause: string): never => {
      console.error(`error: could not stop cleanly: ${cause}`);
      process.exit(1);
    };
    setTimeout(() => giveUp('the database does not answer'), STOP_WITHIN);
    server.stop().then(
      () => process.exit(0),
      (error: Error) => giveUp(error.message),
    );
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

function parseCount(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}

function parseFilled(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('It must not be empty.');
}

/** With a closing slash, as the page's files are relative to it. */
function parsePublicUrl(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError('It must be a whole address, like https://rabbits.example.org/');
  }
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/?$/, '/');
}

/** Origins, as a frame's policy names them. A bare host means its HTTPS site. */
function parseSites(text: string, earlier: string[] = []): string[] {
  const sites = parseFilled(text.replaceAll(',', ' ')).trim().split(/\s+/);
  const origins = sites.map((site) => {
    const [, scheme = 'https://', host] =
      /^(https?:\/\/)?((?:\*\.)?[a-z\d-]+(?:\.[a-z\d-]+)*(?::\d{1,5})?)(?:\/[^;]*)?$/i.exec(site) ??
      [];
    if (host) return (scheme + host).toLowerCase();
    throw new InvalidArgumentError(`"${site}" is not a site, like https://school.example.org`);
  });
  return [...earlier, ...origins];
}
