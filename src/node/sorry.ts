import { isPrintable } from '../text/printable.ts';
import { loadText } from './languages.ts';

/** What src/web/check.js says where the game cannot run. `paper` is empty for a language with no PDF. */
export function sorryWords(code: string): Record<string, string> {
  const text = loadText(code);
  return {
    code,
    title: text.get('title'),
    old: text.get('sorry-old'),
    unloaded: text.get('sorry-unloaded'),
    file: text.get('sorry-file'),
    paper: isPrintable(code) ? text.get('sorry-paper') : '',
  };
}
