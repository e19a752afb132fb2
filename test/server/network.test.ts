import { NodeWebSocket } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../src/random/index.ts';
import { checkRecord, steps } from '../../src/record/index.ts';
import { startProxy } from '../support/proxy.ts';
import { Device, game, OK, playOn, rawSocket } from './devices.ts';
import { sharedServer } from './local-server.ts';

const server = sharedServer();

async function proxied(options?) {
  const proxy = await startProxy(server, options);
  onTestFinished(() => proxy.stop());
  return proxy;
}

/** Link options that pass each frame, as text, through `receive` or `send` on its way. */
function tapped({ receive = (text, pass) => pass(), send = (text, pass) => pass() }) {
  class Tapped extends NodeWebSocket {
    onData(data) {
      receive(String(data), () => this.readyState === 'open' && super.onData(data));
    }
    doWrite(packet, data) {
      send(String(data), () => super.doWrite(packet, data));
    }
  }
  return { socket: { transports: [Tapped] } };
}

/** Events are only ever given for the very actions between two snapshots. */
function expectOrderly({ changes, snapshot }) {
  const played = steps(checkRecord(snapshot.record));
  changes.slice(1).forEach(({ snapshot, events, jumped }, i) => {
    const from = changes[i].snapshot.step;
    expect(snapshot.step).toBeGreaterThanOrEqual(from);
    const between = played.slice(from, snapshot.step).flatMap((step) => step.events);
    expect(events).toEqual(jumped ? [] : between);
  });
}

test('the traffic holds no bottom of an unturned card, and no secret of another seat', async () => {
  const frames = [];
  const guest = tapped({ receive: (text, pass) => void (frames.push(text), pass()) });
  const [red, blue] = await game(server, { guest, computers: ['white'], kind: 'whole' });
  await playOn([red, blue], 30);
  await blue.open();
  await playOn([red, blue]);

  const { cards } = red.snapshot.record;
  const isEnd = (frame) => frame.includes('"status":"over"');
  const during = frames.filter((frame) => !isEnd(frame));
  expect(during.length).toBeGreaterThan(60);
  for (const secret of [red.token, red.seat('red').key])
    expect(frames.join()).not.toContain(secret);
  for (const frame of during) {
    // Nothing but the room's id, the connection's and this player's own key is long enough to be a secret.
    const rest = frame
      .replace(red.link.id, '')
      .replace(blue.seat('blue').key, '')
      .replace(/"sid":"[^"]+"/, '');
    expect(rest).not.toMatch(/bottom|cards|seed|token|[\w-]{20}/);
    if (!frame.includes('"update"')) continue;
    const [, { snapshot, events }] = JSON.parse(frame.slice(2));
    const faces = cards.map(
      (card, i) => card[snapshot.view?.flipped.includes(i) ? 'bottom' : 'top'],
    );
    if (snapshot.view) expect(snapshot.view.faces).toEqual(faces);
    for (const { type, card, motif } of events) {
      if (motif) expect(motif).toBe(type === 'turned' ? faces[card] : cards[card].top);
    }
  }
});

test('with updates lost, late and repeated, both sides agree again', async () => {
  const random = seededRandom(5);
  const faults = { lost: 0, late: 0, repeated: 0 };
  const unreliable = () => ({
    timing: { quiet: 30 },
    ...tapped({
      receive(text, pass) {
        const fault = text.includes('"update"') && Object.keys(faults)[random.below(10)];
        if (!fault) return pass();
        faults[fault]++;
        if (fault === 'repeated') pass();
        if (fault !== 'lost') setTimeout(pass, 10);
      },
    }),
  });
  const devices = await game(server, { host: unreliable(), guest: unreliable() });
  await playOn(devices);
  expect(Math.min(...Object.values(faults))).toBeGreaterThan(0);
  expect(devices[0].snapshot.record).toEqual(devices[1].snapshot.record);
  devices.forEach(expectOrderly);
});

test('every request sent twice counts once', async () => {
  const twice = () =>
    tapped({ send: (text, pass) => void (pass(), text.includes('"request"') && pass()) });
  const devices = await game(server, { host: twice(), guest: twice() });
  let moves = 0;
  await Promise.all(devices.map((device) => device.play(Infinity, () => moves++)));
  expect(devices[0].snapshot).toMatchObject({ game: 1, step: moves, seats: [{}, {}] });
});

test('a move whose reply is lost is sent again, and its dice are not rolled again', async () => {
  let deaf = false;
  const host = {
    timing: { quiet: 600_000 },
    ...tapped({
      receive(text, pass) {
        if (text.startsWith('0')) deaf = false;
        if (!deaf) pass();
      },
    }),
  };
  const [red, blue] = await game(server, { host });
  await red.link.move(0);
  deaf = true;
  const reply = red.link.move('two-dice');
  await blue.until(({ step }) => step === 2);
  const { dice } = blue.snapshot.view;
  red.wake();
  expect(await reply).toEqual(OK);
  expect(red.snapshot).toMatchObject({ step: 2, view: { dice } });
  expect(red.states).toContain('reconnecting');
});

test('a phone that wakes up is the same rabbit, while its old connection looks alive', async () => {
  const proxy = await proxied();
  const guest = { pageUrl: proxy.url, timing: { quiet: 600_000, wake: 200 } };
  const [red, blue] = await game(server, { guest });
  proxy.freeze();
  await red.link.move(0);
  expect(blue.snapshot.step).toBe(0);

  blue.wake();
  await blue.until(({ step }) => step === 1);
  expect(blue.seat('blue')).toMatchObject({ mine: true, connected: true });
  // Had the server's own time-out been needed, the others would have seen blue go.
  expect(red.changes.filter(({ snapshot }) => !snapshot.seats.at(-1).connected)).toEqual([]);
  await playOn([red, blue], 8);
});

test.each(['refuse', 'swallow'] as const)(
  'where a firewall would %s WebSockets, a game is played by long polling under a sub-path',
  async (websockets) => {
    const { url } = await proxied({ prefix: '/games/rabbits', websockets });
    const school = { pageUrl: `${url}index.html?lang=nl`, socket: { timeout: 1000 } };
    const devices = await game(server, { host: school, guest: school });
    await playOn(devices, 12);
    expect(devices[0].snapshot.view).toEqual(devices[1].snapshot.view);
  },
);

test('a token opens nothing in a room where it has no seat', async () => {
  const [red] = await game(server);
  const other = await new Device(server).create();
  const socket = rawSocket(server, { token: other.token, room: red.link.id });
  const reply = await socket.ask({ type: 'move', game: 1, step: 0, move: 0 });
  expect(reply.code).toBe('not-seated');
});
