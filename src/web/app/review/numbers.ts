import { language } from '../language.ts';

function format(value: number, options: Intl.NumberFormatOptions): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return new Intl.NumberFormat(language.value.code, { ...digits, ...options }).format(value);
}

export const decimal = (value: number): string => format(value, {});
export const percent = (chance: number): string => format(chance, { style: 'percent' });
export const change = (chance: number): string =>
  format(chance, { style: 'percent', signDisplay: 'exceptZero' });
