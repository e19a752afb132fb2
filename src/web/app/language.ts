import { chooseLanguage } from '../../text/choose.ts';
import type { Text } from '../../text/text.ts';
import { Store } from './store.ts';
import { useStore } from './ui/use-store.ts';

// Every file in the folder is a language, and only the one in use is downloaded.
const files = import.meta.glob<Text>('../../text/languages/*.ts', { import: 'default' });
const loaders = new Map(
  Object.entries(files).map(([path, load]) => [path.replace(/^.*\/|\.ts$/g, ''), load]),
);

export const LANGUAGES = [...loaders.keys()];

interface Language {
  readonly code: string;
  readonly text: Text;
}

/** Set before anything is drawn. */
export const language = new Store(undefined as unknown as Language);

/** The address wins over the saved setting, and that over the browser's languages. */
export async function loadLanguage(saved: string | null): Promise<void> {
  const wanted = [new URLSearchParams(location.search).get('lang'), saved, ...navigator.languages];
  const code = chooseLanguage(wanted, LANGUAGES);
  const text = await (loaders.get(code) as () => Promise<Text>)();
  document.documentElement.lang = code;
  document.title = text.title;
  language.set({ code, text });
}

/** A language's name in that language. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name[0].toUpperCase() + name.slice(1);
}

export function useText(): Text {
  return useStore(language).text;
}
