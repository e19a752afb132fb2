import { expect, test } from 'vitest';
import { loadText } from '../../../node/languages.ts';
import { madeUpClass } from '../../gallery/class.ts';
import { csvOf } from './csv.ts';

test.each([
  ['en', 'de-DE', ';'],
  ['fr', 'en-GB', ','],
  ['de', 'de-CH', ';'],
])(
  'a page in %s on a device in %s writes “%s”, and quotes both delimiters',
  (page, device, mark) => {
    const [child] = madeUpClass();
    const children = ['Roy, Mia', 'A;B'].map((name) => ({ ...child, name }));
    const [, first, second] = csvOf(children, loadText(page), device).split('\r\n');
    expect([first.slice(0, 11), second.slice(0, 6)]).toEqual([`"Roy, Mia"${mark}`, `"A;B"${mark}`]);
  },
);
