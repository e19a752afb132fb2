import { InvalidArgumentError, type Command } from 'commander';
import type { ServerOptions } from '../../server/server.ts';
import { examples } from '../help.ts';

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the game')
    .option('--port <number>', 'the port to listen on; 0 picks a free one', parsePort, 4398)
    .option('--lan', 'open the game to the home network, and show a QR code')
    .option('--data <file>', 'the SQLite file that keeps the rooms')
    .addHelpText('after', examples('serve', 'serve --lan --port 8080'))
    .action(serve);
}

async function serve(options: ServerOptions): Promise<void> {
  // Loaded here, so that the other commands start fast.
  const { startServer } = await import('../../server/server.ts');
  const server = await startServer(options);
  console.log(`Play at ${server.url}`);
  if (server.lanUrl) {
    const { renderUnicodeCompact } = await import('uqr');
    console.log(`On the home network: ${server.lanUrl}`);
    console.log(renderUnicodeCompact(server.lanUrl, { border: 2 }));
  } else if (options.lan) {
    console.log('This machine is on no network, so other devices cannot reach it.');
  }
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}
