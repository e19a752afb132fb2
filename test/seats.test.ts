// The seats of protocol 3: the server's rules, with what the page offers from each snapshot.
import { expect, test } from 'vitest';
import { nearest } from '../src/bots/index.ts';
import { botMove } from '../src/match/index.ts';
import { pick, seededRandom } from '../src/random/index.ts';
import { RABBITS } from '../src/rules/index.ts';
import { Refused } from '../src/server/common/refused.ts';
import { Presence } from '../src/server/live/presence.ts';
import { change } from '../src/server/logic/change.ts';
import { play } from '../src/server/logic/game.ts';
import { botToAct, newRoom, viewOf } from '../src/server/logic/room.ts';
import { snapshotFor } from '../src/server/logic/snapshot.ts';
import {
  freeRabbits,
  mayStart,
  offersFor,
  tableOf,
  wayTo,
} from '../src/web/session/online/table.ts';

/** A room with people coming and going. Ann has made it. */
class Family {
  room = newRoom('ann', 'Ann', 'short');
  audience = new Presence(() => undefined);
  here = new Set(['ann']);
  random;

  constructor(seed = 0) {
    this.random = seededRandom(seed);
  }

  get company() {
    const present = [...this.here].filter((member) => !this.room.removed.includes(member));
    this.audience.setElsewhere('', present);
    const company = this.audience.whoIsHere(this.room);
    this.audience.stopWaiting();
    // As once the host's moment of grace has passed.
    const seated = [...this.room.seats, ...(this.room.coming ?? [])].map(({ owner }) => owner);
    const host = [this.room.host, ...seated].find((member) => present.includes(member));
    return { ...company, host: host ?? this.room.host };
  }

  sees(member) {
    return snapshotFor(
      { member, protocol: 3 },
      { id: '', code: '', room: this.room },
      this.company,
      null,
    );
  }

  seat(member, rabbit) {
    return this.sees(member).seats.find((seat) => seat.rabbit === rabbit);
  }

  send(member, type, fields = {}, protocol = 3) {
    this.here.add(member);
    const { company } = this;
    this.room = change(
      this.room,
      { ...company, member, protocol, isHost: company.host === member },
      { type, ...fields },
      this.random,
    );
    return this;
  }

  wait() {
    this.audience.playerSeenAt = 0;
  }

  /** The next move of a computer, or of somebody here. Returns whether there was one. */
  move() {
    const view = viewOf(this.room);
    if (!view || view.turn === null) return false;
    const move = botMove(nearest, view, this.random);
    const { owner, bot } = this.room.seats[view.turn];
    if (botToAct(this.room)) this.room = play(this.room, move, this.random);
    else if (bot || !this.company.isPresent(owner)) return false;
    else
      this.send(owner, 'move', {
        game: this.room.game,
        step: this.room.progress.record.actions.length,
        move,
      });
    return true;
  }

  finish() {
    while (this.move());
    return this;
  }
}

const [red, blue, white] = RABBITS.map((rabbit) => ({ rabbit }));
const lobby = () => new Family().send('bob', 'take', { name: 'Bob' });
const playing = () => lobby().send('ann', 'start', { game: 0 });
const next = (family, member = 'ann') =>
  tableOf(family.sees(member)).map(({ rabbit, name, bot }) => name ?? bot ?? rabbit);

test('freeing a guest’s spare rabbit frees that rabbit alone', () => {
  const family = lobby().send('bob', 'take', white).send('ann', 'free', white);
  expect([next(family), family.room.removed]).toEqual([['Ann', 'Bob'], []]);
});

test.each([
  ['is idle', 'ann', 'hand-over'],
  ['leaves', 'bob', 'free'],
  ['is freed by the host', 'ann', 'free'],
])(
  'for a player who %s the computer stands in, and one tap brings them back',
  (_name, by, type) => {
    const family = playing().send(by, type, blue);
    const { request } = wayTo(family.seat('bob', 'blue'));
    family.send('bob', request.type, request);
    expect([family.seat('bob', 'blue'), next(family)]).toMatchObject([
      { mine: true, standIn: false },
      ['Ann', 'Bob'],
    ]);
  },
);

test('with no person left to play, the computers wait', () => {
  const family = playing().send('ann', 'hand-over', red).send('bob', 'hand-over', blue);
  expect(botToAct(family.room)).toBeUndefined();
});

test('a replaced link stops working, and is replaced once however often that is asked', () => {
  const family = playing();
  const { key } = family.seat('bob', 'blue');
  expect(() => family.send('cat', 'new-key', { ...blue, key })).toThrow('not-yours');
  const fresh = family.send('ann', 'new-key', { ...blue, key }).seat('bob', 'blue').key;
  expect(family.send('ann', 'new-key', { ...blue, key }).seat('ann', 'blue').key).toBe(fresh);
  expect(() => family.send('cat', 'take-back', { ...blue, key })).toThrow('wrong-key');
  expect(
    family.send('cat', 'take-back', { ...blue, key: fresh }).seat('cat', 'blue'),
  ).toMatchObject({ mine: true, name: 'Bob' });
});

test('the host’s own link brings the role too, but taking the host’s rabbit up does not', () => {
  const family = playing();
  const { key } = family.seat('ann', 'red');
  family.here.clear();
  family.wait();
  family.send('cat', 'take-back', red);
  expect([
    family.room.host,
    family.seat('cat', 'red').key === key,
    family.sees('cat').visitors,
  ]).toEqual(['ann', false, undefined]);
  expect(family.send('ann2', 'take-back', { ...red, key }).room.host).toBe('ann2');
  expect(family.send('ann', 'take-back', red).room.host).toBe('ann');
});

test('a host who plays an absent player’s rabbit by their link keeps the role, and the player gets it back', () => {
  const family = playing();
  family
    .send('ann', 'take-back', { ...blue, key: family.seat('ann', 'blue').key })
    .send('bob', 'take-back', blue);
  expect([family.room.host, family.seat('bob', 'blue').mine]).toEqual(['ann', true]);
});

test('only the true host shuts a player or a watcher out, and can undo it', () => {
  const family = playing();
  family.here.add('cat');
  const [{ device: watcher }] = family.sees('ann').visitors;
  const { device, key } = family.seat('ann', 'blue');
  family.here.delete('ann');
  expect(family.sees('bob').isHost).toBe(true);
  expect(() => family.send('bob', 'shut-out', { device: watcher })).toThrow('not-host');
  family.send('ann', 'shut-out', { device: watcher }).send('ann', 'shut-out', { device });
  expect([family.room.removed, next(family)]).toEqual([['cat', 'bob'], ['Ann']]);
  expect(() => family.send('bob2', 'take-back', { ...blue, key })).toThrow('wrong-key');
  family.send('ann', 'let-in', { device }).send('bob', 'take-back', blue);
  expect([family.room.removed, next(family)]).toEqual([['cat'], ['Ann', 'Bob']]);
});

test('a latecomer plays in the next game, and a result waits for each device until it has left it', () => {
  const family = playing().send('cat', 'take', { name: 'Cat' });
  expect(family.sees('cat').seats).toHaveLength(2);
  const { view } = family.finish().sees('bob');
  family
    .send('bob', 'free', blue)
    .send('dan', 'take', { name: 'Dan' })
    .send('ann', 'start', { game: 1 });
  expect(family.sees('dan').seats.map(({ name }) => name)).toEqual(['Ann', 'Dan', 'Cat']);
  expect(family.sees('bob').previous).toMatchObject({
    game: 1,
    view,
    seats: [{ name: 'Ann' }, { name: 'Bob', mine: true }],
  });
  expect(family.sees('ann').previous).toBeUndefined();
  expect(family.send('bob', 'start', { game: 1 }).room.previous).toBeUndefined();
});

test('a guest who comes while the host is away is offered a free rabbit, not the host’s', () => {
  const family = new Family();
  family.here = new Set(['bob']);
  family.wait();
  expect(family.sees('bob').seats.map(wayTo)).toEqual([undefined]);
});

/** One thing that somebody might do: a tap on anything that their page offers, or coming and going. */
function anything(family, links, newDevice) {
  const { random } = family;
  const member = pick([...family.company.present, newDevice()], random);
  const snapshot = family.sees(member);
  for (const { rabbit, key } of snapshot.seats) if (key) links.push({ rabbit, key });
  const devices = [...snapshot.seats, ...(snapshot.visitors ?? [])].flatMap(
    ({ device }) => device ?? [],
  );
  const taps = [
    ...RABBITS.flatMap((rabbit) => offersFor(snapshot, rabbit).map(({ request }) => request)),
    ...devices.flatMap((device) => [
      { type: 'shut-out', device },
      { type: 'let-in', device },
    ]),
    ...links.slice(-3).flatMap((link) => [
      { type: 'take-back', ...link },
      { type: 'new-key', ...link },
    ]),
    { type: 'take' },
    ...Array(3).fill({ type: 'start', game: snapshot.game }),
  ];
  const whim = random.below(10);
  // A device that has lost its storage leaves, and comes back as a new one.
  if (whim < 2) return void family.here.delete(pick([...family.here, member], random));
  if (whim === 2) return family.wait();
  if (whim === 3) for (let moves = random.below(60); moves > 0 && family.move(); moves--);
  const isOld = whim === 4;
  const { type, ...fields } = isOld
    ? { type: pick(['leave', 'remove', 'ask', 'give'], random), rabbit: pick(RABBITS, random) }
    : pick(taps, random);
  const send = () => {
    try {
      if (!family.room.removed.includes(member)) family.send(member, type, fields, isOld ? 1 : 3);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
    return family.room;
  };
  const once = send();
  expect(send(), `${type} twice`).toEqual(once);
}

/** One person alone, with nothing but what their page offers, and patience. */
function bringToItsEnd(room, member) {
  const family = Object.assign(new Family(), { room, here: new Set([member]) });
  const tap = ({ request }) => family.send(member, request.type, request);
  for (let tries = 0; tries < 20; tries++) {
    const snapshot = family.finish().sees(member);
    if (snapshot.game > room.game || (snapshot.status === 'over' && viewOf(room).phase !== 'over'))
      return;
    const offers = RABBITS.flatMap((rabbit) => offersFor(snapshot, rabbit));
    const offer = (...kinds) => offers.find(({ kind }) => kinds.includes(kind));
    const seats = snapshot.status === 'playing' ? snapshot.seats : tableOf(snapshot);
    const plays = seats.some(({ mine, standIn }) => mine && !standIn);
    const way = plays ? undefined : seats.map(wayTo).find(Boolean);
    if (way) tap(way);
    else if (snapshot.status === 'playing') {
      if (plays)
        family.send(member, 'hand-over', { rabbit: snapshot.seats[snapshot.view.turn].rabbit });
      else family.wait();
    } else if (mayStart(snapshot)) family.send(member, 'start', { game: snapshot.game });
    else if (freeRabbits(snapshot).length > 0) tap(offer('add-child'));
    else if (offer('free')) tap(offer('free'));
    else family.wait();
  }
  throw new Error(
    `${member} is stuck in ${JSON.stringify({ ...family.room, record: viewOf(family.room)?.phase })}`,
  );
}

// SEEDS=2000 tries more families.
test('whatever a family has done, anybody who is there can finish the game, or begin the next', () => {
  const phases = new Set();
  for (let seed = 0; seed < Number(process.env.SEEDS ?? 40); seed++) {
    const family = new Family(seed);
    const links = [];
    let devices = 0;
    for (let step = 0; step < 50; step++) {
      anything(family, links, () => pick(['ann', 'bob', `new ${devices++}`], family.random));
      const { status, seats } = family.sees('');
      phases.add(status);
      if (status !== 'lobby')
        expect(seats).toHaveLength(family.room.progress.record.players.length);
      expect(family.room.removed).not.toContain(family.room.host);
      bringToItsEnd(family.room, pick([...family.company.present, 'stranger'], family.random));
    }
  }
  expect(phases.size).toBe(3);
});
