/** `fr` for `fr-CA`, for `fr_CA` as Android names its voices, and for `fra-FRA-f00` as Samsung does. */
export function baseLanguage(tag: string): string {
  const base = tag.toLowerCase().split(/[-_]/)[0];
  return /^[a-z]{3}$/.test(base) ? new Intl.Locale(base).language : base;
}

/** What is on offer for a tag: that very one, else its language, else another of its regions. */
export function matchLanguage(tag: string, offered: readonly string[]): string | undefined {
  const exact = tag.toLowerCase().replaceAll('_', '-');
  const base = baseLanguage(tag);
  return (
    offered.find((code) => code.toLowerCase() === exact) ??
    offered.find((code) => code === base) ??
    offered.find((code) => baseLanguage(code) === base)
  );
}

/** The first of the wanted languages that is on offer; English otherwise. */
export function chooseLanguage(
  wanted: readonly (string | null)[],
  offered: readonly string[],
): string {
  return wanted.map((tag) => matchLanguage(tag ?? '', offered)).find(Boolean) ?? 'en';
}

/** Not every browser can tell this, so the languages are listed. */
export const directionOf = (tag: string): 'ltr' | 'rtl' =>
  ['ar', 'fa', 'he', 'ps', 'ur', 'yi'].includes(baseLanguage(tag)) ? 'rtl' : 'ltr';
