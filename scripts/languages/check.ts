// Reports what each language lacks or has wrong, beside the English.
import { languages, sourceOf } from '../../src/node/languages.ts';
import { compare } from './compare.ts';

/** These must have every key. Any other may be partial. */
const SHIPPED = ['de', 'en', 'fr', 'nl'];

for (const code of languages()) {
  const { missing, mistakes } = compare(sourceOf(code), sourceOf('en'));
  if (missing.length > 0) console.log(`${code}.ftl lacks ${missing.join(', ')}`);
  for (const mistake of mistakes) console.log(`${code}.ftl: ${mistake}`);
  if (mistakes.length > 0 || (missing.length > 0 && SHIPPED.includes(code))) process.exitCode = 1;
  else if (missing.length === 0) console.log(`${code}.ftl is complete`);
}
