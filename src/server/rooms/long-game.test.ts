import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../../test/support/scratch.ts';
import { checkRecord } from '../../record/index.ts';
import { apply, landing, sumOf } from '../../rules/index.ts';
import { LIMITS } from '../limits.ts';
import { openStorage } from '../storage/open.ts';
import { changeOf } from '../storage/rows.ts';
import { change } from './change.ts';
import { newRoom, tableOf } from './room.ts';
import { eventsBetween, snapshotFor } from './snapshot.ts';

vi.mock(import('../../rules/apply.ts'), { spy: true });

const folder = scratchFolder();
const ann = { member: 'ann', isHost: true, isPresent: () => true };
const lobby = change(newRoom('ann'), ann, { type: 'take', rabbit: 'blue' });

/** The next move of players who never take the carrot. */
function dawdle(room) {
  const { phase, positions, turn, dice, goal } = tableOf(room);
  const hop = () =>
    landing(positions[turn], sumOf(dice), 'clockwise') === goal ? 'anticlockwise' : 'clockwise';
  const move = phase === 'flip' ? 0 : phase === 'roll' ? 'one-die' : hop();
  return { type: 'move', game: room.game, step: room.record.actions.length, move };
}

function after(actions) {
  let room = change(lobby, ann, { type: 'start', game: 0 });
  while (room.record.actions.length < actions) room = change(room, ann, dawdle(room));
  return room;
}

async function stored(room, name) {
  const { store } = await openStorage({ data: join(folder, name) }, () => {});
  onTestFinished(() => store.close());
  const first = { id: 'id', code: '1', version: 1, filed: 0, room: lobby };
  await store.insert(first, 0);
  return { store, latest: await store.update(first, room) };
}

test('a late move plays and writes no more than an early one, here and in another process', async () => {
  const costs = [];
  for (const actions of [20, 3900]) {
    const { store, latest } = await stored(after(actions), `${actions}.db`);
    let [mine, theirs, bytes] = [latest, await store.load('id'), 0];
    vi.mocked(apply).mockClear();
    for (let i = 0; i < 32; i++) {
      const request = dawdle(mine.room);
      const room = change(mine.room, ann, request);
      expect(change(room, ann, request)).toBe(room);
      expect(eventsBetween(mine.room, room).events).not.toEqual([]);
      bytes = Math.max(bytes, JSON.stringify(changeOf(mine, room)).length);
      mine = await store.update(mine, room);
      theirs = await store.load('id', theirs);
      expect(snapshotFor('ann', theirs, ann)).toEqual(snapshotFor('ann', mine, ann));
    }
    costs.push(vi.mocked(apply).mock.calls.length);
    expect(bytes).toBeLessThan(2000);
    expect(await store.load('id')).toEqual(mine);
  }
  // Each action is played to be made, for its events, and by the other process.
  expect(costs).toEqual([3 * 32, 3 * 32]);
});

test('a game that nobody ends is played out within the limit, and the next one can begin', async () => {
  const before = after(LIMITS.actions - LIMITS.closingActions - 1);
  expect(tableOf(before).carrots).toEqual([0, 0]);
  const over = change(before, ann, dawdle(before));
  const { length } = checkRecord(over.record).actions;
  expect(tableOf(over).phase).toBe('over');
  expect(length).toBeLessThanOrEqual(LIMITS.actions);
  expect(eventsBetween(before, over)).toEqual({ since: length, events: [] });

  const { store, latest } = await stored(over, 'over.db');
  const next = await store.update(latest, change(over, ann, { type: 'start', game: 1 }));
  expect([await store.load('id'), await store.load('id', latest)]).toEqual([next, next]);
});
