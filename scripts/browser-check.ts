import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { languages, loadText } from '../src/node/languages.ts';

/** The script for browsers that cannot run the page, with its words in every language. */
export function checkScript(): string {
  const words = languages().map((code) => {
    const text = loadText(code);
    const [title, old, unloaded, paper] = (
      ['title', 'sorry-old', 'sorry-unloaded', 'sorry-paper'] as const
    ).map((key) => text.get(key));
    return [code, { title, old, unloaded, paper }] as const;
  });
  const table = JSON.stringify(Object.fromEntries(words));
  return (
    readFileSync('src/web/check.js', 'utf8')
      // A minifier would bring in syntax that old browsers lack.
      .replace(/^\s*(\/\/.*|\/\*\*.*\*\/)?\n|^ +/gm, '')
      .replace('WORDS = {}', () => `WORDS = ${table}`)
  );
}

export function browserCheck(): Plugin {
  return {
    name: 'browser-check',
    apply: 'build',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'check.js', source: checkScript() });
    },
    transformIndexHtml: {
      order: 'post',
      handler: () => [{ tag: 'script', attrs: { src: './check.js' }, injectTo: 'body' }],
    },
  };
}
