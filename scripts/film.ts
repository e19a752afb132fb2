// Films a turn of the built game at its normal pace, for the top of the README.
import { chromium, type Locator, type Page } from '@playwright/test';
import gifenc from 'gifenc';
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { FLIP, hop, recordOf, roll, WITH_COMPUTER } from '../src/web/gallery/positions.ts';
import { DEFAULTS } from '../src/web/profile/settings.ts';
import { startServer } from '../test/support/server.ts';
import { CHROMIUM_ARGS, lightChromiumPath } from './browsers.ts';

const FILE = 'docs/play.gif';
const LIMIT = 1_000_000;
const SIZE = { width: 760, height: 528 };
/** From one frame to the next, in milliseconds. */
const FRAME = 80;
const MOST_FRAMES = 400;
/** The palette's last place stands for "as in the frame before". */
const UNCHANGED = 127;

/** Runs in the page, and moves each animation on by hand. */
function advanceAnimations(by: number): void {
  for (const animation of document.getAnimations()) {
    const next = animation.playState === 'paused' ? Number(animation.currentTime) + by : 0;
    animation.pause();
    animation.currentTime = next;
    if (next >= Number(animation.effect?.getComputedTiming().endTime)) animation.finish();
  }
}

/** The page's clock is stopped and moved frame by frame, so that a slow machine makes the same film. */
async function playTurn(page: Page): Promise<Buffer[]> {
  const shots: Buffer[] = [];
  async function shoot(milliseconds: number): Promise<void> {
    for (let done = 0; done < milliseconds; done += FRAME) {
      if (shots.length > MOST_FRAMES) throw new Error('The turn did not go as the film expects.');
      await page.clock.runFor(FRAME);
      await page.evaluate(advanceAnimations, FRAME);
      shots.push(await page.screenshot());
    }
  }
  async function shootUntil(target: Locator): Promise<void> {
    while (!(await target.isVisible())) await shoot(FRAME);
    await shoot(1100);
  }
  for (const name of ['Hop clockwise', 'Turn over bee', 'Yellow bird']) {
    const button = page.getByRole('button', { name });
    await shootUntil(button);
    await button.dispatchEvent('click');
  }
  await shoot(1400);
  return shots;
}

async function film(url: string): Promise<Buffer[]> {
  const browser = await chromium.launch({
    executablePath: lightChromiumPath(),
    args: CHROMIUM_ARGS,
  });
  try {
    const page = await browser.newPage({ viewport: SIZE, locale: 'en' });
    const actions = [
      FLIP,
      roll(1),
      hop('anticlockwise'),
      roll(2, 3),
      hop('anticlockwise'),
      roll(3, 1),
    ];
    const stored = {
      'rabbit-race.game': JSON.stringify(recordOf(actions, WITH_COMPUTER)),
      'rabbit-race.settings': JSON.stringify({ ...DEFAULTS, explain: false, sounds: false }),
    };
    await page.addInitScript((items) => void Object.assign(localStorage, items), stored);
    await page.clock.install();
    await page.goto(`${url}?season=summer`);
    await page.getByRole('button', { name: 'Hop clockwise' }).waitFor();
    await page.waitForLoadState('networkidle');
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
    return await playTurn(page);
  } finally {
    await browser.close();
  }
}

function gifOf(shots: readonly Buffer[]): Uint8Array {
  const frames = shots.map((png) => new Uint8Array(PNG.sync.read(png).data));
  const palette = gifenc.quantize(
    new Uint8Array(Buffer.concat(frames.filter((_, i) => i % 12 === 0))),
    UNCHANGED,
  );
  const gif = gifenc.GIFEncoder();
  let before: Uint8Array | undefined;
  frames.forEach((rgba, i) => {
    const pixels = gifenc.applyPalette(rgba, palette);
    const changes = pixels.map((colour, at) => (colour === before?.[at] ? UNCHANGED : colour));
    const delay = i + 1 < shots.length ? FRAME : 1500;
    const frame = { delay, transparent: i > 0, transparentIndex: UNCHANGED, dispose: 1 };
    gif.writeFrame(changes, SIZE.width, SIZE.height, {
      ...frame,
      palette: i === 0 ? [...palette, [0, 0, 0]] : undefined,
    });
    before = pixels;
  });
  gif.finish();
  return gif.bytes();
}

const server = await startServer();
try {
  const bytes = gifOf(await film(server.url));
  if (bytes.length >= LIMIT)
    throw new Error(`The film takes ${bytes.length} bytes; the limit is ${LIMIT}.`);
  writeFileSync(FILE, bytes);
  console.log(`Wrote ${FILE}, ${Math.round(bytes.length / 1000)} kB.`);
} finally {
  await server.stop();
}
