// Reports what each language lacks or has wrong, beside the English.
import { languages, sourceOf } from '../../src/node/languages.ts';
import { compare, describeMissing } from './compare.ts';

/** These must have every key. Any other may be partial. */
const SHIPPED = 'ar de en es fr it nl pl pt tr uk'.split(' ');

for (const code of languages()) {
  const { missing, mistakes } = compare(sourceOf(code), sourceOf('en'));
  if (missing.length > 0) console.log(describeMissing(code, missing));
  for (const mistake of mistakes) console.log(`${code}: ${mistake}`);
  if (mistakes.length > 0 || (missing.length > 0 && SHIPPED.includes(code))) process.exitCode = 1;
  else if (missing.length === 0) console.log(`${code} is complete`);
}
