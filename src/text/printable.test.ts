import { expect, test } from 'vitest';
import { isPrintable } from './printable.ts';

test('languages in Latin or Cyrillic letters come as a PDF, and others do not', () => {
  const codes = ['en', 'pt-BR', 'tr', 'uk', 'ar', 'ja', 'el'];
  expect(codes.filter(isPrintable)).toEqual(['en', 'pt-BR', 'tr', 'uk']);
});
