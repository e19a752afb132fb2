/** The first of the wanted languages that is on offer, whatever its region; English otherwise. */
export function chooseLanguage(
  wanted: readonly (string | null)[],
  offered: readonly string[],
): string {
  return (
    wanted.map((tag) => baseLanguage(tag ?? '')).find((code) => offered.includes(code)) ?? 'en'
  );
}

/** `fr` for `fr-CA`, and for `fr_CA` as Android names its voices. */
export function baseLanguage(tag: string): string {
  return tag.toLowerCase().split(/[-_]/)[0];
}
