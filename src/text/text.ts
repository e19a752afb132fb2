import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import type { Argument, ArgumentsOf, Key, Line, Named } from './line.ts';

/** Fluent source: a language's own, and the English for whatever it lacks. */
export interface Sources {
  readonly own: string;
  readonly english: string;
}

/** Words, and the language that they turned out to be in. */
export interface Wording {
  readonly words: string;
  readonly language: string;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2068\ufb1d-\ufdff\ufe70-\ufefc]/;
/** Emoji with their joiners, skin tones, flags and keycaps, which an engine would read out by name. */
const PICTURES =
  /\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\u200d|\ufe0f|\u20e3|[\u{e0020}-\u{e007f}]/gu;

/** By language, as each is slow to make. */
const LISTS = new Map<string, Intl.ListFormat>();

/** One language, which turns lines into words. */
export class Text {
  readonly code: string;
  readonly #bundles: readonly [own: FluentBundle, english: FluentBundle];

  constructor(code: string, sources: Sources = { own: '', english: '' }) {
    // Only a right-to-left name needs isolating, and it gets that below.
    const bundle = (locale: string, part: keyof Sources): FluentBundle => {
      const made = new FluentBundle(locale, { useIsolating: false });
      made.addResource(new FluentResource(sources[part]), { allowOverrides: true });
      return made;
    };
    this.code = code;
    this.#bundles = [bundle(code, 'own'), bundle('en', 'english')];
  }

  get<Id extends Key>(id: Id, ...[args]: ArgumentsOf<Id>): string {
    return this.shown({ id, args });
  }

  shown(line: Line): string {
    return this.#word(line, false).words;
  }

  spoken(line: Line): Wording {
    return this.#word(line, true);
  }

  /** A name on its own, outside any sentence. */
  label({ rabbit, name }: Named): string {
    return name?.trim() || this.get('colour', { rabbit });
  }

  /** A message that is missing, or that cannot be filled in, gives way to the English one. */
  #word({ id, args = {}, variant = 0 }: Line, aloud: boolean): Wording {
    for (const bundle of this.#bundles) {
      const message = bundle.getMessage(id);
      if (!message?.value) continue;
      const [language] = bundle.locales;
      const variants = [message.value, ...Object.values(message.attributes)];
      const filled: Record<string, FluentVariable> = {};
      for (const name in args) filled[name] = this.#fill(args[name], language, aloud);
      const errors: Error[] = [];
      const words = bundle.formatPattern(variants[variant % variants.length], filled, errors);
      if (errors.length === 0) return { words, language };
    }
    return { words: id, language: 'en' };
  }

  #fill(argument: Argument, language: string, aloud: boolean): string | number {
    if (typeof argument !== 'object') return argument;
    if (!('rabbit' in argument)) {
      const items = argument.map((item) => String(this.#fill(item, language, aloud)));
      // Our English is British, with no comma before "and".
      const list =
        LISTS.get(language) ?? new Intl.ListFormat(language === 'en' ? 'en-GB' : language);
      LISTS.set(language, list);
      return list.format(items);
    }
    if (aloud) return this.label({ ...argument, name: argument.name?.replace(PICTURES, '') });
    const name = this.label(argument);
    return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
  }
}
