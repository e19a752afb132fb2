import { expect, test } from 'vitest';
import { seededRandom } from '../../random/index.ts';
import { change } from './change.ts';
import { newRoom } from './room.ts';

// Protocols 1 and 2. Protocol 3 is in test/seats.test.ts.
const red = { rabbit: 'red' };
const blue = { rabbit: 'blue' };
const white = { rabbit: 'white' };

/** Applies `[member, type, fields]` in turn. Ann is host unless `host` says otherwise. */
function after(room, requests, { away = [], host = 'ann' } = {}) {
  const isPresent = (member) => !away.includes(member);
  return requests.reduce(
    (room, [member, type, fields]) =>
      change(
        room,
        { member, protocol: 1, isHost: member === host, isPresent },
        { type, ...fields },
        seededRandom(1),
      ),
    room,
  );
}

const alone = newRoom('ann');
const lobby = after(alone, [['bob', 'take', { name: 'Bob' }]]);
const playing = after(lobby, [['ann', 'start', { game: 0 }]]);
const asked = after(playing, [['cat', 'ask', blue]], { away: ['bob'] });
const computer = after(alone, [['ann', 'add-computer', blue]]);
const full = after(lobby, [
  ['bob', 'take', white],
  ['ann', 'add-computer', { rabbit: 'purple' }],
]);
const noPerson = after(computer, [
  ['ann', 'leave', red],
  ['ann', 'add-computer', red],
]);
const standIn = after(playing, [['bob', 'hand-over', blue]]);

test.each([
  ['too-few-players', alone, ['ann', 'start', { game: 0 }]],
  ['too-few-players', noPerson, ['ann', 'start', { game: 0 }]],
  ['too-few-players', standIn, ['ann', 'hand-over', red]],
  ['not-host', lobby, ['bob', 'start', { game: 0 }]],
  ['not-host', lobby, ['bob', 'add-computer', white]],
  ['not-host', asked, ['dan', 'decline', blue]],
  ['not-seated', playing, ['cat', 'start', { game: 1 }]],
  ['not-seated', playing, ['cat', 'hand-over', blue]],
  ['not-yours', lobby, ['bob', 'leave', red]],
  ['rabbit-taken', lobby, ['ann', 'add-computer', blue]],
  ['rabbit-taken', computer, ['bob', 'take', blue]],
  ['rabbit-taken', full, ['cat', 'take']],
  ['rabbit-taken', asked, ['dan', 'ask', blue], ['bob']],
  ['already-started', playing, ['ann', 'add-computer', white]],
  ['still-connected', asked, ['ann', 'give', blue]],
  ['outdated', asked, ['ann', 'give', blue], ['bob', 'cat']],
  ['outdated', lobby, ['ann', 'hand-over', blue], ['bob']],
  ['outdated', lobby, ['ann', 'start', { game: 1 }]],
])('%s: case %#', (code, room, request, away = []) => {
  expect(() => after(room, [request], { away })).toThrow(code);
});

test.each([
  [alone, ['bob', 'take']],
  [lobby, ['bob', 'take', { ...white, name: 'Max' }]],
  [lobby, ['bob', 'leave', blue]],
  [lobby, ['ann', 'add-computer', white]],
  [computer, ['ann', 'remove', blue]],
  [lobby, ['ann', 'start', { game: 0 }]],
  [playing, ['ann', 'move', { game: 1, step: 0, move: 5 }]],
  [playing, ['ann', 'remove', blue]],
  [playing, ['bob', 'leave', blue]],
  [playing, ['ann', 'hand-over', blue]],
  [standIn, ['bob', 'take-back', blue]],
  [playing, ['cat', 'ask', blue]],
  [asked, ['ann', 'give', blue]],
  [asked, ['cat', 'decline', blue]],
])('a request that arrives twice counts once: case %#', (room, request) => {
  const once = after(room, [request], { away: ['bob'] });
  expect(once).not.toEqual(room);
  expect(after(once, [request], { away: ['bob'] })).toEqual(once);
});

test('a removed guest loses all their rabbits, and their name goes too', () => {
  const started = after(full, [['ann', 'start', { game: 0 }]]);
  for (const room of [full, started]) {
    const next = after(room, [['ann', 'remove', white]]);
    expect(next.removed).toEqual(['bob']);
    expect(JSON.stringify({ ...next, removed: [] })).not.toMatch(/bob/i);
    expect(next.seats).toHaveLength(room.progress ? 4 : 2);
  }
});

test('the host’s role is only lent, and a rabbit that was given away can be taken back', () => {
  const acting = { away: ['ann'], host: 'bob' };
  const given = after(
    playing,
    [
      ['cat', 'ask', red],
      ['bob', 'give', red],
    ],
    acting,
  );
  expect([given.host, given.seats[0].owner]).toEqual(['ann', 'cat']);
  expect(after(given, [['ann', 'take-back', red]]).seats[0].owner).toBe('ann');
  expect(() => after(playing, [['bob', 'remove', red]], acting)).toThrow('not-host');
});
