/** Whether the language comes as a PDF. The paper game's fonts have Latin and Cyrillic letters only. */
export function isPrintable(code: string): boolean {
  return ['Latn', 'Cyrl'].includes(new Intl.Locale(code).maximize().script ?? 'Latn');
}
