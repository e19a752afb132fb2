import { expect, test } from 'vitest';
import { policyFor } from './policy.ts';

const directives = (host, options = {}) => policyFor(host, options).split('; ');

test('Safari 15 is told of the WebSocket and the worker in the words that it knows', () => {
  expect(directives('tablet.test:4398', { publicUrl: 'https://example.org/rabbits/' })).toEqual(
    expect.arrayContaining([
      "connect-src 'self' ws://tablet.test:4398 wss://tablet.test:4398 ws://example.org wss://example.org",
      "child-src 'self'",
      "frame-ancestors 'none'",
    ]),
  );
});

test.each([undefined, '', '*', 'a; script-src *', 'a b'])('the host %j adds nothing', (host) => {
  expect(directives(host)).toContain("connect-src 'self'");
});
