import { expect, test } from 'vitest';
import { GroupCommit } from './group-commit.ts';

test('changes that arrive together share a commit, and each learns its own result', async () => {
  const groups = [];
  const commits = new GroupCommit({
    async update(changes) {
      groups.push(changes.map(({ id }) => id));
      return groups.length === 1 ? ['a', 'c'] : [];
    },
  });
  const results = await Promise.all(['a', 'b', 'a', 'c'].map((id) => commits.write({ id })));
  expect(groups).toEqual([['a', 'b', 'c'], ['a']]);
  expect(results).toEqual([true, false, false, true]);
});

test('a failed commit fails its whole group, and no later one', async () => {
  let commitsMade = 0;
  const commits = new GroupCommit({
    update: async () => (++commitsMade === 1 ? Promise.reject(new Error('disk full')) : ['c']),
  });
  const results = await Promise.allSettled(['a', 'b'].map((id) => commits.write({ id })));
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(await commits.write({ id: 'c' })).toBe(true);
});
