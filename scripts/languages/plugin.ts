import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { languageFiles, languages, sourceOf } from '../../src/node/languages.ts';
import type { Sources } from '../../src/text/text.ts';
import { compare } from './compare.ts';
import { readMessages } from './messages.ts';

const LIST = 'virtual:languages';
const PART = /^\0?virtual:language\/(.+)\.(game|later)$/;

/** A key's first word decides when it is downloaded. */
function partOf(key: string): 'game' | 'later' | 'never' {
  if (/^(paper|sorry)-/.test(key)) return 'never';
  return /^(menu|settings|file|rules|review|room|refusal|print|peg|garden|class)-/.test(key)
    ? 'later'
    : 'game';
}

function sourcesOf(code: string, part: string): Sources {
  const only = (source: string): string =>
    [...readMessages(source).entries]
      .flatMap(([key, entry]) => (partOf(key) === part ? [entry.source] : []))
      .join('\n');
  const [own, english] = [sourceOf(code), sourceOf('en')];
  const { missing, mistakes } = compare(own, english);
  return { own: only(own), english: missing.length + mistakes.length > 0 ? only(english) : '' };
}

/** Makes two modules of each language, and one that lists how to load them. */
export function languageModules(): Plugin {
  return {
    name: 'language-modules',
    resolveId: (id) => (id === LIST || PART.test(id) ? `\0${id}` : undefined),
    load(id) {
      if (id === `\0${LIST}`) {
        const loader = (code: string, part: string): string =>
          `${part}: () => import('virtual:language/${code}.${part}')`;
        const entries = languages().map(
          (code) => `'${code}': { ${loader(code, 'game')}, ${loader(code, 'later')} }`,
        );
        return `export default { ${entries.join(', ')} };`;
      }
      const [, code, part] = PART.exec(id) ?? [];
      if (!code) return undefined;
      for (const file of languageFiles(code)) this.addWatchFile(fileURLToPath(file));
      return `export default ${JSON.stringify(sourcesOf(code, part))};`;
    },
  };
}
