/** Digits sound alike in no language that we speak, and need no spelling alphabet. */
export const CODE_DIGITS = 10;

/** The digits of a code as somebody typed it, or `null` if it cannot be a code. */
export function parseCode(typed: string): string | null {
  const digits = typed
    .normalize('NFKC')
    .replace(/[\s\p{P}\p{Cf}−]/gu, '')
    .replace(/o/gi, '0')
    .replace(/[il]/gi, '1');
  return digits.length === CODE_DIGITS && /^\d+$/.test(digits) ? digits : null;
}

/** In groups, for reading out: `123 456 7890`. */
export function formatCode(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3, 6)} ${code.slice(6)}`;
}
