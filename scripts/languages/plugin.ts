import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { languageFiles, languages, sourceOf } from '../../src/node/languages.ts';
import type { Sources } from '../../src/text/text.ts';
import { compare } from './compare.ts';
import { readMessages } from './messages.ts';

const LIST = 'virtual:languages';
const LANGUAGE = /^\0?virtual:language\/(.+)$/;

const withoutComments = (source: string): string =>
  [...readMessages(source).entries.values()].map((entry) => entry.source).join('\n');

/** English comes along only with a language that has gaps or mistakes. */
function sourcesOf(code: string): Sources {
  const [own, english] = [sourceOf(code), sourceOf('en')];
  const { missing, mistakes } = compare(own, english);
  const isWhole = missing.length + mistakes.length === 0;
  return { own: withoutComments(own), english: isWhole ? '' : withoutComments(english) };
}

/** Makes one module of each language, and one that lists how to load them. */
export function languageModules(): Plugin {
  return {
    name: 'language-modules',
    resolveId: (id) => (id === LIST || LANGUAGE.test(id) ? `\0${id}` : undefined),
    load(id) {
      if (id === `\0${LIST}`) {
        const loaders = languages().map(
          (code) => `'${code}': () => import('virtual:language/${code}')`,
        );
        return `export default { ${loaders.join(', ')} };`;
      }
      const code = LANGUAGE.exec(id)?.[1];
      if (!code) return undefined;
      for (const file of languageFiles(code)) this.addWatchFile(fileURLToPath(file));
      return `export default ${JSON.stringify(sourcesOf(code))};`;
    },
  };
}
