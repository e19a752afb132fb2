import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { checkRecord, opening, steps } from '../../src/record/index.ts';
import { view } from '../../src/rules/index.ts';
import { createRoom, findRoom } from '../../src/web/session/online/index.ts';
import { query, useBothDatabases } from './databases.ts';
import { Device, game, lobby, OK, ownServer, playOn, refused } from './devices.ts';

const DAY = 24 * 60 * 60 * 1000;
const KILLS = 8;
const QUICK = { socket: { reconnectionDelay: 20, reconnectionDelayMax: 100 } };

const storedRooms = async (server) =>
  new Map(
    (await query(server, 'select id, state, filed from rabbit_race_rooms')).map(
      ({ id, state, filed }) => [id, { filed, room: JSON.parse(state) }],
    ),
  );
const health = async (server) => (await fetch(`${server.url}healthz`)).status;

/** Makes the database refuse every write, and returns the cure. */
async function breakWrites(server) {
  const triggers = server.databaseUrl
    ? `create function fail() returns trigger language plpgsql as $$
         begin raise exception 'disk full' using detail = new.state; end $$;
       create trigger on_write before insert or update on rabbit_race_rooms
         for each row execute function fail()`
    : `create trigger on_update before update on rabbit_race_rooms
         begin select raise(abort, 'disk full'); end;
       create trigger on_insert before insert on rabbit_race_rooms
         begin select raise(abort, 'disk full'); end`;
  await query(server, triggers);
  const cure = server.databaseUrl
    ? 'drop function fail cascade'
    : 'drop trigger on_update; drop trigger on_insert';
  return () => query(server, cure);
}

describe.each(useBothDatabases())('durability on %s', (_name, emptyDatabase) => {
  test('through repeated kills in mid-game, nothing that anybody saw is undone', async () => {
    const server = await ownServer(await emptyDatabase());
    const options = { host: QUICK, guest: QUICK, computers: ['white'] };
    const tables = await Promise.all([1, 2, 3, 4].map(() => game(server, options)));
    const devices = tables.flat();

    for (let kill = 1; kill <= KILLS; kill++) {
      // Moves are in flight at every table when the first one gets there.
      const playing = tables.map((table) => playOn(table, kill * 6));
      await Promise.race(playing);
      await sleep(kill % 4);
      await server.kill();
      const stored = await storedRooms(server);
      for (const { link, snapshot } of devices) {
        const { filed, room } = stored.get(link.id);
        expect(filed + room.record.actions.length).toBeGreaterThanOrEqual(snapshot.step);
      }
      await server.start();
      await Promise.all(playing);
    }

    await playOn(devices);
    for (const { snapshot, changes } of devices) {
      const record = checkRecord(snapshot.record);
      const states = [opening(record), ...steps(record).map(({ state }) => state)];
      for (const { snapshot: seen } of changes.filter(({ snapshot }) => snapshot.view)) {
        expect(seen.view).toEqual(view(states[seen.step]));
      }
    }
  });

  test('a computer whose turn it was when the server died plays on', async () => {
    const server = await ownServer(await emptyDatabase());
    const [red, blue] = await game(server, { host: QUICK });
    blue.link.close();
    await server.kill();
    const { room } = (await storedRooms(server)).get(red.link.id);
    room.seats[1] = { rabbit: 'blue', bot: 'easy' };
    room.record.first = 1;
    await query(server, `update rabbit_race_rooms set state = '${JSON.stringify(room)}'`);
    await server.start();
    await red.until(({ step }) => step >= 3);
    expect(red.snapshot.view.flipped).not.toEqual([]);
  });

  test('while the database fails, nobody hears of an action, and it can be tried again', async () => {
    const server = await ownServer(await emptyDatabase());
    const [red, blue] = await game(server);
    await red.link.move(0);
    expect(await health(server)).toBe(200);

    const cure = await breakWrites(server);
    expect(await red.link.move('two-dice')).toEqual(refused('unavailable'));
    expect(await createRoom('Max', red.options)).toEqual(refused('unavailable'));
    expect(await health(server)).toBe(503);
    await blue.open();
    expect([red.snapshot.step, blue.snapshot.step]).toEqual([1, 1]);

    await cure();
    expect(await health(server)).toBe(200);
    expect(await createRoom('Max', red.options)).toMatchObject(OK);
    await playOn([red, blue], 10);

    await server.kill('SIGTERM');
    const lines = server.stderr.trim().split('\n');
    expect(lines.map((line) => JSON.parse(line).msg)).toEqual(
      expect.arrayContaining(['listening', 'database error', 'stopped']),
    );
    for (const secret of ['Zoé', 'Oma', 'Max', red.token, red.link.id, red.snapshot.code]) {
      expect(server.stderr + server.stdout).not.toContain(secret);
    }
  });

  test('SIGTERM in mid-game is a clean stop, and the game goes on after it', async () => {
    const server = await ownServer(await emptyDatabase());
    const polling = { socket: { ...QUICK.socket, transports: ['polling'] } };
    const devices = await game(server, { host: QUICK, guest: polling, computers: ['white'] });
    const playing = playOn(devices, 40);
    await devices[0].until(({ step }) => step >= 10);
    expect(await server.kill('SIGTERM')).toBe(0);
    expect(server.stderr).not.toContain('error');
    await server.start();
    await playing;
  });

  test('tokens are stored only as hashes, which differ from room to room', async () => {
    const server = await ownServer(await emptyDatabase());
    const device = await new Device(server).create();
    await device.create();
    const rooms = [...(await storedRooms(server)).values()];
    expect(JSON.stringify(rooms)).not.toContain(device.token);
    expect(new Set(rooms.map(({ room }) => room.host)).size).toBe(2);
  });

  test('a room is deleted after 30 idle days, or one if nobody joined, and not before', async () => {
    const server = await ownServer(await emptyDatabase());
    const [old, guest] = await game(server, { host: QUICK });
    await playOn([old, guest], 20);
    const [recent] = await lobby(server);
    const [lonely, waiting] = await Promise.all([1, 2].map(() => new Device(server).create()));
    for (const [{ link }, days] of [
      [old, 30.1],
      [recent, 29.9],
      [lonely, 1.1],
      [waiting, 0.9],
    ]) {
      const time = Math.round(Date.now() - days * DAY);
      await query(
        server,
        `update rabbit_race_rooms set changed_at = ${time} where id = '${link.id}'`,
      );
    }
    await server.restart();
    const kept = new Set((await storedRooms(server)).keys());
    expect(kept).toEqual(new Set([recent.link.id, waiting.link.id]));
    expect(await query(server, 'select step from rabbit_race_actions')).toEqual([]);
    await old.until(() => old.link.connection.state === 'closed');
    expect(old.link.connection.code).toBe('no-such-room');
    expect(await findRoom(old.snapshot.code, old.options)).toEqual(refused('no-such-room'));
  });

  test('a database of a later release is refused and left alone', async () => {
    const server = await ownServer(await emptyDatabase());
    await new Device(server).create();
    await server.kill();
    await query(server, `insert into rabbit_race_migrations values ('999-later', '2999-01-01')`);
    await expect(server.start()).rejects.toThrow('written by a later release');
    expect((await storedRooms(server)).size).toBe(1);
  });
});
