import { expect, test } from 'vitest';
import { browserOf } from './browser.ts';

const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15';
const CHROME = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 Safari/537.36';

test.each([
  ['ios', 5, `${MAC} Version/17.4 Safari/605.1.15`],
  ['ios', 5, 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) CriOS/131.0 Mobile/15E148'],
  ['mac', 0, `${MAC} Version/17.4 Safari/605.1.15`],
  ['other', 0, `${MAC} Version/16.6 Safari/605.1.15`],
  ['desktop', 0, `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${CHROME}`],
  ['desktop', 10, `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${CHROME} Edg/131.0.0.0`],
  ['desktop', 10, `Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) ${CHROME}`],
  ['android', 5, `Mozilla/5.0 (Linux; Android 10; K) ${CHROME}`],
  ['android', 5, `Mozilla/5.0 (X11; Linux x86_64) ${CHROME}`],
  ['android', 5, 'Mozilla/5.0 (Android 14; Tablet; rv:133.0) Gecko/133.0 Firefox/133.0'],
  ['samsung', 5, `Mozilla/5.0 (X11; Linux x86_64) SamsungBrowser/27.0 ${CHROME}`],
  ['other', 0, 'Mozilla/5.0 (X11; Linux x86_64; rv:133.0) Gecko/20100101 Firefox/133.0'],
])(
  'the steps for %s are shown, with %i touch points, to %s',
  (browser, maxTouchPoints, userAgent) => {
    expect(browserOf({ userAgent, maxTouchPoints })).toBe(browser);
  },
);
