import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { languages } from '../src/node/languages.ts';
import { sorryWords } from '../src/node/sorry.ts';

/** The script for browsers that cannot run the page. It has the English words, and fetches any others. */
function checkScript(): string {
  return (
    readFileSync('src/web/check.js', 'utf8')
      // A minifier would bring in syntax that old browsers lack.
      .replace(/^\s*(\/\/.*|\/\*\*.*\*\/)?\n|^ +/gm, '')
      .replace('CODES = []', () => `CODES = ${JSON.stringify(languages())}`)
      .replace('ENGLISH = {}', () => `ENGLISH = ${JSON.stringify(sorryWords('en'))}`)
  );
}

export function browserCheck(): Plugin {
  return {
    name: 'browser-check',
    apply: 'build',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'check.js', source: checkScript() });
      for (const code of languages()) {
        const source = `window.rabbitRaceSorry = ${JSON.stringify(sorryWords(code))};\n`;
        this.emitFile({ type: 'asset', fileName: `sorry/${code}.js`, source });
      }
    },
    transformIndexHtml: {
      order: 'post',
      handler: () => [{ tag: 'script', attrs: { src: './check.js' }, injectTo: 'body' }],
    },
  };
}
