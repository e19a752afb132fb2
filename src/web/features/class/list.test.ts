import { expect, test } from 'vitest';
import { listOf, namesIn, textOf } from './list.ts';

const CLASS = ['Zoé', 'Jürgen', 'Mia'];
const problemOf = async (work) => {
  try {
    return await work();
  } catch ({ lines }) {
    return lines[0].id;
  }
};

test.each([
  ['a line each', 'Zoé\nJürgen\n\n  Mia  \n'],
  ['one line', 'Zoé, Jürgen, Mia'],
  ['old line ends', 'Zoé\rJürgen\rMia'],
  ['numbered', '1. Zoé\n2. Jürgen\n3) Mia'],
  ['a title', 'Classe de Mme Martin\n\nZoé\nJürgen\nMia'],
  ['a header', '\ufeffPrénom\r\nZoé\r\nJürgen\r\nMia\r\n'],
  [
    'semicolons, title and empty rows',
    'Liste des élèves, GS;;\n;;\nN°;Nom;Prénom\n1;MARTIN;Zoé\n;;\n2;Weiß;Jürgen\n3;"Le Roy; aînée";Mia\n;;',
  ],
  [
    'commas',
    'Last name,First name,Born\nMartin,Zoé,2021-02-03\nWeiß,Jürgen,2021-04-05\nRoy,Mia,2021-06-07',
  ],
  ['tabs', 'Name\tVorname\nMartin\tZoé\nWeiß\tJürgen\nRoy\tMia'],
  ['Excel’s own first line', 'sep=;\nAchternaam;Roepnaam\nMartin;Zoé\nWeiß;Jürgen\nRoy;Mia'],
  ['no header', 'Les lapins\n1;MARTIN;Zoé\n2;WEISS;Jürgen\n3;ROY;Mia'],
  ['a column that is all alike', 'Moyens;Zoé\nMoyens;Jürgen\nMoyens;Mia'],
  ['a surname like a heading', 'Name;Vorname\nMartin;Zoé\nSchuler;Jürgen\nKind;Mia'],
  ['the same with no header', 'MARTIN;Zoé\nCHILD;Jürgen\nROY;Mia'],
  ['a title like the heading', 'Pupils of 1b\nChild,Age\nZoé,5\nJürgen,5\nMia,6'],
  ['combining accents', 'Zoe\u0301\nJu\u0308rgen\nMia'],
])('%s', (_name, text) => {
  expect(namesIn(text)).toEqual(CLASS);
});

test.each([
  ['UTF-8', Buffer.from('\ufeffZoé\nJürgen\nMia')],
  ['Windows-1252', Buffer.from('Zoé\r\nJürgen\r\nMia\r\n', 'latin1')],
  ['Excel’s Unicode text', Buffer.from('\ufeffZoé\r\nJürgen\r\nMia', 'utf16le')],
])('a file in %s', async (_name, bytes) => {
  expect(namesIn(await textOf(bytes))).toEqual(CLASS);
});

test('two of one first name get their surnames’ initials', () => {
  expect(namesIn('Nom;Prénom\nMartin;Emma\nRoy;Emma\nRoy;Léo')).toEqual([
    'Emma M.',
    'Emma R.',
    'Léo',
  ]);
});

test('odd names stay as they are, also through the box in which they are checked', () => {
  const names = [
    '=1+1',
    'Roy, Mia',
    '<b>Léo</b>',
    'Ann "Nan" Lee',
    'A;B',
    'ليلى',
    '🦄',
    'Klaas',
    'Namid',
  ];
  expect(namesIn(listOf(names))).toEqual(names);
  expect(namesIn(listOf(['Roy, Mia']))).toEqual(['Roy, Mia']);
});

test.each([
  ['class-too-many', () => namesIn('Mia\n'.repeat(61))],
  ['class-too-many', () => namesIn('x'.repeat(300_000))],
  ['class-long-name', () => namesIn(`Mia\n${'a'.repeat(41)}`)],
  ['class-quote', () => namesIn('Mia\n"Léo\nZoé')],
  ['class-not-text', () => textOf(Buffer.from('PK\x03\x04\x14\x00'))],
  ['class-not-text', () => textOf(Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16]))],
])('%s', async (id, work) => {
  expect(await problemOf(work)).toBe(id);
});
