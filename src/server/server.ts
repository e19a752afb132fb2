import { createServer } from 'node:http';
import { packagePath } from '../node/paths.ts';
import { httpUrl, lanAddress, listen } from './listen.ts';
import { site } from './site.ts';

export interface ServerOptions {
  readonly port: number;
  readonly lan?: boolean;
}

export interface RunningServer {
  readonly url: string;
  readonly lanUrl: string | undefined;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const http = createServer(site(packagePath('dist/web'), async () => true));
  const port = await listen(http, options.lan ? '0.0.0.0' : '127.0.0.1', options.port);
  const lan = options.lan ? lanAddress() : undefined;
  return { url: httpUrl('127.0.0.1', port), lanUrl: lan && httpUrl(lan, port) };
}
