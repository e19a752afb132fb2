import { fakeEngine } from '../test/support/speech.ts';
import { expect, test } from './support/fixtures.ts';
import { button, caption, FLIP, fromMenu, open, recordOf, roll } from './support/game.ts';

const ENGLISH = { name: 'English', lang: 'en-GB', localService: true };
const FRENCH = { name: 'French', lang: 'fr_FR', localService: true };
const REMOTE = { name: 'Remote French', lang: 'fr-FR', localService: false, default: true };

/** Replaces the speech engine with one that takes notes. */
function fakeSpeech(page, voices, options = {}) {
  return page.addInitScript(`{
    const { engine, notes } = (${fakeEngine})(${JSON.stringify({ voices, ...options })});
    Object.defineProperty(window, 'speechSynthesis', { value: engine });
    window.speech = notes;
  }`);
}

const spoken = (page) => page.evaluate(() => window.speech.asked);
const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('each hop is counted aloud, and voices never overlap @everywhere', async ({ page }) => {
  await fakeSpeech(page, [FRENCH, ENGLISH], { delay: 400 });
  await open(page, { record: recordOf([FLIP, roll(2, 2)]) });
  await expect.poll(() => page.evaluate(() => window.speech.heard.length)).toBe(1);
  await button(page, 'Hop clockwise').click();
  await expect
    .poll(() => spoken(page))
    .toEqual(
      [
        '2 and 2 make 4! Which way?',
        'One',
        'Two',
        'Three',
        'Four',
        'So close!',
        'Blue, one die or two?',
      ].map((line) => `English: ${line}`),
    );
  const heard = await page.evaluate(() => window.speech.heard.map(({ text }) => text));
  expect(heard.slice(1, 5)).toEqual(['One', 'Two', 'Three', 'Four']);
  await button(page, 'Say it again').click();
  expect((await spoken(page)).slice(-2)).toEqual(Array(2).fill('English: Blue, one die or two?'));
  expect(await page.evaluate(() => window.speech.overlaps)).toBe(0);
});

test('only a voice of this device and this language speaks, even if it comes late', async ({
  page,
}) => {
  await fakeSpeech(page, [ENGLISH, REMOTE]);
  await open(page, { record: recordOf([FLIP]), url: './?lang=fr' });
  await expect(caption(page)).toContainText('un dé ou deux');
  await expect(page.locator('.paw')).toHaveCount(2);
  expect(await spoken(page)).toEqual([]);
  await page.evaluate((voice) => window.speech.voices.push(voice), FRENCH);
  await button(page, 'Répéter').click();
  expect((await spoken(page))[0]).toMatch(/^French: Rouge/);
});

test('speech that never reports its end holds up neither the game nor the next line', async ({
  page,
}) => {
  await fakeSpeech(page, [ENGLISH], { reports: [], length: 1e9 });
  await open(page, { record: recordOf([FLIP, roll(1)]) });
  await button(page, 'Hop clockwise').click();
  await expect(button(page, 'One die')).toBeEnabled();
  await expect.poll(() => spoken(page)).toContain('English: Blue, one die or two?');
  expect(await page.evaluate(() => window.speech.overlaps)).toBe(0);
});

test('the game is played without any speech engine or Web Audio', async ({ page }) => {
  await page.addInitScript(() => {
    delete window.speechSynthesis;
    delete window.AudioContext;
  });
  await open(page, { record: recordOf([FLIP]) });
  await button(page, 'One die').click();
  await expect(button(page, 'Hop clockwise')).toBeEnabled();
});

test('nothing talks while the page is hidden', async ({ page }) => {
  await fakeSpeech(page, [ENGLISH], { reports: [], length: 1e9 });
  await open(page, { record: recordOf([FLIP, roll(3, 3)]) });
  await button(page, 'Hop clockwise').click();
  await setHidden(page, true);
  const before = await spoken(page);
  await page.waitForTimeout(1500);
  expect(await page.evaluate(() => window.speech.current)).toBeNull();
  expect(await spoken(page)).toEqual(before);
  await setHidden(page, false);
  await expect.poll(() => spoken(page)).toContain('English: Six');
});

test('hops rise in pitch, sound returns at the tap after a call, and both switches work @chromium', async ({
  page,
}) => {
  await fakeSpeech(page, [ENGLISH]);
  await page.addInitScript(() => {
    window.notes = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (at) {
      window.audio = this.context;
      window.notes.push(this.playbackRate.value);
      start.call(this, at);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  await open(page, { record: recordOf([FLIP, roll(3, 3)]) });
  await button(page, 'Say it again').click();
  await button(page, 'Hop anticlockwise').click();
  await expect(button(page, 'One die')).toBeEnabled();
  const hops = await notes();
  expect(hops.length).toBeGreaterThan(3);
  expect(hops).toEqual([...new Set(hops)].sort((a, b) => a - b));

  await page.evaluate(() => window.audio.suspend());
  await button(page, 'Say it again').click();
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe('running');

  await fromMenu(page, 'Settings');
  await page.getByLabel('Voice').uncheck();
  await page.getByLabel('Sounds').uncheck();
  await button(page, 'Close').click();
  const before = [await notes(), await spoken(page)];
  await button(page, 'One die').click();
  await expect(button(page, 'Hop clockwise')).toBeEnabled();
  expect([await notes(), await spoken(page)]).toEqual(before);
});

test('on iOS a guest’s first tap wakes the voice, though it asks for no line', async ({
  page: host,
  device,
}) => {
  const guest = await device();
  await fakeSpeech(guest, [ENGLISH], { gesture: true });
  await host.goto('./');
  await button(host, 'Play online').click();
  await expect(host).toHaveURL(/room=/);
  await guest.goto(host.url());
  await button(guest, 'Join').click();
  await button(host, 'Start').click();
  await expect.poll(() => spoken(guest)).toEqual(['English: It’s Red’s turn.']);
});

test('a grown-up hears the voices and chooses one, which then says a name without its emoji', async ({
  page,
}) => {
  await fakeSpeech(page, [
    ENGLISH,
    { name: 'Samsung', lang: 'eng-US-f000', localService: true },
    FRENCH,
  ]);
  await open(page, {
    record: recordOf([FLIP], [{ rabbit: 'red', name: 'Mia 🦄' }, { rabbit: 'blue' }]),
  });
  await fromMenu(page, 'Settings');
  await expect(page.getByRole('option')).toHaveText(['English', 'Samsung']);
  await page.getByLabel('Spoken by').selectOption('Samsung');
  expect((await spoken(page)).at(-1)).toMatch(/^Samsung: One, two, three/);
  await page.reload();
  await expect(caption(page)).toHaveText('Mia 🦄, one die or two?');
  expect(await spoken(page)).toEqual(['Samsung: Mia, one die or two?']);
});
