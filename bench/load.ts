// Real two-player games on loopback, one action per room every two seconds, beside a bare echo.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { TestPostgres } from '../test/support/postgres.ts';
import { TestServer } from '../test/support/server.ts';
import { measure, type Figures } from './load/measure.ts';
import { newInvites, seedRooms } from './load/seed.ts';

const { values } = parseArgs({
  options: {
    rooms: { type: 'string', default: '200,2000' },
    seconds: { type: 'string', default: '16' },
    servers: { type: 'string', default: 'echo,sqlite,postgres' },
  },
});
const seconds = Number(values.seconds);
const counts = values.rooms.split(',').map(Number);

async function echo(rooms: number): Promise<Figures> {
  const child = fork(new URL('./load/echo-server.js', import.meta.url), { execArgv: [] });
  try {
    const [{ port }] = (await once(child, 'message')) as [AddressInfo];
    const target = { url: `http://127.0.0.1:${port}/`, pid: child.pid };
    return await measure(target, newInvites(rooms), seconds);
  } finally {
    child.kill();
  }
}

async function game(rooms: number, databaseUrl?: string): Promise<Figures> {
  const server = new TestServer({ databaseUrl, args: ['--trust-proxy', 'loopback'] });
  try {
    const invites = newInvites(rooms);
    await seedRooms(databaseUrl ? { databaseUrl } : { data: server.data }, invites);
    return await measure(await server.start(), invites, seconds);
  } finally {
    await server.stop();
  }
}

async function postgres(rooms: number): Promise<Figures> {
  const database = new TestPostgres();
  try {
    await database.start();
    return await game(rooms, await database.newDatabase());
  } finally {
    await database.stop();
  }
}

const SERVERS = new Map([
  ['echo', { label: 'Socket.IO echo', run: echo }],
  ['sqlite', { label: 'SQLite', run: game }],
  ['postgres', { label: 'PostgreSQL', run: postgres }],
]);

const chosen = values.servers.split(',').map((name) => SERVERS.get(name));
if (
  chosen.includes(undefined) ||
  ![seconds, ...counts].every((n) => Number.isInteger(n) && n > 0)
) {
  console.error('usage: [--rooms 200,2000] [--seconds 16] [--servers echo,sqlite,postgres]');
  process.exit(1);
}

const row = (...cells: unknown[]): void => console.log(`| ${cells.join(' | ')} |`);
const HEADINGS = ['Server', 'Rooms', 'Held', 'Actions/s', 'p50 ms', 'p99 ms', 'Max ms'];
HEADINGS.push('Idle MB', 'Peak MB', 'Load average');

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
row(...HEADINGS);
row(...HEADINGS.map(() => '---'));
for (const rooms of counts) {
  for (const { label, run } of chosen.filter((server) => server !== undefined)) {
    const { held, perSecond, p50, p99, max, idle, peak } = await run(rooms);
    const times = [p50, p99, max].map((time) => time?.toFixed(1));
    const memory = [idle, peak].map(Math.round);
    row(label, rooms, held, Math.round(perSecond), ...times, ...memory, loadavg()[0].toFixed(1));
  }
}
