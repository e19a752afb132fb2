import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tokenSheet } from './token-sheet.ts';

const sources = (pattern) =>
  readdirSync('src/web', { recursive: true })
    .filter((name) => pattern.test(name) && !/\.(test|generated)\./.test(name))
    .map((name) => [name, readFileSync(`src/web/${name}`, 'utf8')]);

test.each(sources(/\.css$/))('%s defines no colour or duration of its own', (_name, css) => {
  expect(css.match(/#[\da-f]{3,8}\b|\b(rgb|hsl)a?\(|(?<![\w-])[\d.]+m?s\b/gi)).toBeNull();
});

test('every variable that a style sheet uses is defined somewhere', () => {
  const all = tokenSheet() + sources(/\.(css|tsx?)$/).join();
  const used = new Set([...all.matchAll(/var\((--[\w-]+)\)/g)].map(([, name]) => name));
  expect([...used].filter((name) => !new RegExp(`${name}'?:`).test(all))).toEqual([]);
});

test('style sheets animate nothing but transforms and opacity, and nothing for ever', () => {
  const css = sources(/\.css$/).join();
  const keyframes = css.match(/@keyframes[^]*?\n}/g).join();
  const animated = [
    ...keyframes.matchAll(/([\w-]+):/g),
    ...css.matchAll(/transition:\s+([\w-]+)/g),
  ];
  expect(new Set(animated.map(([, name]) => name))).toEqual(
    new Set(['transform', 'opacity', 'animation-timing-function', 'none']),
  );
  expect(css).not.toContain('infinite');
});
