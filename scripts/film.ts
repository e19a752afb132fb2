// Films a turn of the built game at its normal pace, for the top of the README.
import { chromium, type Page } from '@playwright/test';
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
/** The least time between two frames, in milliseconds. */
const FRAME = 70;
/** The palette's last place stands for "as in the frame before". */
const UNCHANGED = 127;

interface Shot {
  readonly at: number;
  readonly png: string;
}

async function playTurn(page: Page): Promise<void> {
  for (const name of ['Hop clockwise', 'Turn over bee', 'Yellow bird']) {
    const button = page.getByRole('button', { name });
    await button.waitFor();
    await page.waitForTimeout(1100);
    await button.click();
  }
  await page.locator('[data-dice]').waitFor();
  await page.waitForTimeout(1200);
}

async function film(url: string): Promise<Shot[]> {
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
      'rabbit-race.settings': JSON.stringify({ ...DEFAULTS, explain: false }),
    };
    await page.addInitScript((items) => void Object.assign(localStorage, items), stored);
    await page.goto(`${url}?season=summer`);
    await page.getByRole('button', { name: 'Hop clockwise' }).waitFor();
    await page.waitForTimeout(1000);
    const shots: Shot[] = [];
    const session = await page.context().newCDPSession(page);
    session.on('Page.screencastFrame', ({ data, sessionId, metadata }) => {
      const at = (metadata.timestamp ?? 0) * 1000;
      // The newest picture of each stretch, so that the one on which a movement ends is kept.
      if (shots.length > 0 && at - shots[shots.length - 1].at < FRAME)
        shots.push({ at: (shots.pop() as Shot).at, png: data });
      else shots.push({ at, png: data });
      session.send('Page.screencastFrameAck', { sessionId }).catch(() => undefined);
    });
    await session.send('Page.startScreencast', { format: 'png' });
    await playTurn(page);
    return shots;
  } finally {
    await browser.close();
  }
}

function gifOf(shots: readonly Shot[]): Uint8Array {
  const frames = shots.map(
    ({ png }) => new Uint8Array(PNG.sync.read(Buffer.from(png, 'base64')).data),
  );
  const palette = gifenc.quantize(
    new Uint8Array(Buffer.concat(frames.filter((_, i) => i % 12 === 0))),
    UNCHANGED,
  );
  const gif = gifenc.GIFEncoder();
  let before: Uint8Array | undefined;
  frames.forEach((rgba, i) => {
    const pixels = gifenc.applyPalette(rgba, palette);
    const changes = pixels.map((colour, at) => (colour === before?.[at] ? UNCHANGED : colour));
    const delay = i + 1 < shots.length ? shots[i + 1].at - shots[i].at : 1500;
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
