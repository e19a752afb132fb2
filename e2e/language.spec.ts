import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { BUILD_INPUTS } from '../scripts/fingerprint.js';
import { readPdf } from '../test/support/pdf.ts';
import { expect, test } from './support/fixtures.ts';
import { button, caption, fromMenu } from './support/game.ts';
import { staticHost } from './support/static-host.ts';

const TITLE = 'Wyścig króliczków: łąka és erdő';

test('adding a file is all that a language needs, on screen and on paper @chromium', async ({
  device,
}) => {
  const project = mkdtempSync(join(tmpdir(), 'rabbit-race-'));
  const copied = [
    ...BUILD_INPUTS,
    'tsconfig.json',
    'tsconfig.build.json',
    'LICENSE',
    'THIRD-PARTY-NOTICES.md',
  ];
  for (const path of copied) cpSync(path, join(project, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction');
  const add = (code, source) =>
    writeFileSync(join(project, `src/text/languages/${code}.ftl`), source);
  // As an editor on Windows saves it.
  add('pl-PL', `\ufefftitle = ${TITLE}\r\nhome-play = Graj śmiało\r\n`);
  add('fr-CA', 'home-play = On joue\n');
  add('fr-CA.reading', 'rules-title = Comment on joue\n');
  const run = (command) => execSync(command, { cwd: project, stdio: 'pipe' });
  run('npm run build');
  const checked = String(run('npm run check:languages'));
  expect(checked).toContain('pl-PL.ftl lacks close, done,');
  expect(checked).not.toContain('reading');
  const host = await staticHost(join(project, 'dist/web'));
  try {
    const page = await device({ locale: 'pl' });
    await page.goto(host.url);
    await expect(page.getByRole('heading', { name: TITLE })).toBeVisible();
    const loaded = () =>
      [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family);
    await expect.poll(() => page.evaluate(loaded)).toEqual(['Fredoka', 'Nunito']);
    await button(page, 'Graj śmiało').click();
    await expect(caption(page)).toContainText('Tap any card');
    await fromMenu(page, 'Settings');
    await page.getByLabel('Français canadien').check();
    await expect(page.getByRole('heading', { name: 'Réglages' })).toBeVisible();

    const pdf = readFileSync(join(host.folder, 'print/rabbit-race-pl-PL-a4.pdf'));
    expect((await readPdf(pdf))[0].text.replace(/\s/g, '')).toContain(TITLE.replace(/\s/g, ''));
    expect(run('node dist/cli/main.js print --lang pl -o -').equals(pdf)).toBe(true);
  } finally {
    host.close();
    rmSync(project, { recursive: true });
  }
});
