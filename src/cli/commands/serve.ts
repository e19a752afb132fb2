import { createServer } from 'node:http';
import type { Command } from 'commander';
import sirv from 'sirv';
import { packagePath } from '../../node/paths.ts';

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the game')
    .option('--port <number>', 'the port to listen on', '4398')
    .action(({ port }: { port: string }) => {
      createServer(sirv(packagePath('dist/web'))).listen(Number(port), '127.0.0.1', () =>
        console.log(`Play at http://127.0.0.1:${port}/`),
      );
    });
}
