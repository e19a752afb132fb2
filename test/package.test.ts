// What is packed. test/package.full.test.ts installs the package and uses it.
import { execSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { packagePath } from '../src/node/paths.ts';

test('the package holds only what it needs at run time', () => {
  const report = execSync('npm pack --dry-run --json', { cwd: packagePath(''), stdio: 'pipe' });
  const files = JSON.parse(report)[0].files.map(({ path }) => path);
  const entries = new Set(files.map((path) => path.split('/')[0]));
  expect([...entries].sort().join(' ')).toBe(
    'LICENSE README.md THIRD-PARTY-NOTICES.md data dist package.json',
  );
  expect(files).toEqual(
    expect.arrayContaining(['dist/cli/main.js', 'dist/index.d.ts', 'dist/web/index.html']),
  );
  expect(files.filter((path) => /\.test\.|\.map$|(?<!\.d)\.tsx?$|\.built/.test(path))).toEqual([]);
});
