import { describe, expect, test } from 'vitest';
import { languages, loadText } from '../node/languages.ts';
import { CODE_DIGITS } from '../protocol/index.ts';
import { MOTIFS } from '../rules/index.ts';
import { chooseLanguage } from './choose.ts';
import de from './languages/de.ts';
import en from './languages/en.ts';
import fr from './languages/fr.ts';
import nl from './languages/nl.ts';

test('the first wanted language on offer is chosen, else English', () => {
  expect(languages()).toEqual(expect.arrayContaining(['de', 'en', 'fr', 'nl']));
  expect(chooseLanguage([null, 'xx', 'FR-ca', 'de'], languages())).toBe('fr');
  expect(chooseLanguage(['xx'], languages())).toBe('en');
});

describe.each(languages())('%s', (code) => {
  test('has its own word for each motif and number', async () => {
    const text = await loadText(code);
    expect(new Set(MOTIFS.map(text.motif)).size).toBe(16);
    expect(new Set([1, 2, 3, 4, 5, 6].map(text.number)).size).toBe(6);
    for (const motif of MOTIFS) expect(text.say.seek(motif)[0]).toContain(text.motif(motif));
  });

  test('states the length of a room code as it is', async () => {
    expect((await loadText(code)).refusals['bad-code']).toContain(` ${CODE_DIGITS} `);
  });
});

test.each([
  [en.board.pile(1), '1 carrot in the pile'],
  [en.board.pile(0), '0 carrots in the pile'],
  [
    en.say.won(['Red', 'Blue', 'White']),
    'Red, Blue and White win together! Well hopped, everyone!',
  ],
  [fr.board.pile(0), '0 carotte dans le tas'],
  [fr.board.pile(2), '2 carottes dans le tas'],
  [fr.game.turnOver('snail'), 'Retourner l’escargot'],
  [fr.game.turnOver('hedgehog'), 'Retourner le hérisson'],
  [fr.say.goal('mouse')[0], 'La carotte est sur la souris\u00a0!'],
  [de.say.seek('frog')[1], 'Findest du den anderen Frosch?'],
  [de.say.seek('clover')[0], 'Wo ist das andere Kleeblatt?'],
  [de.say.goal('bee')[1], 'Auf zur Biene!'],
  [de.game.fromGoal(2), 'noch 2 Sprünge bis zur Karotte'],
  [nl.say.seek('ladybird')[0], 'Waar is het andere lieveheersbeestje?'],
  [nl.game.fromGoal(1), '1 sprong van de wortel'],
])('plurals, genders and articles: %s', (said, expected) => expect(said).toBe(expected));
