import { expect, test } from 'vitest';
import { guessLanguage } from './languages.ts';

test.each([
  ['cat dog café', 'en', 'en'],
  ['Hund Katze', 'de', 'de'],
  ['cat dog', 'uk', 'en'],
  ['Bär Löwe Fuß', 'en', 'de'],
  ['niño árbol', 'en', 'es'],
  ['kuş ayı', 'en', 'tr'],
  ['кіт їжак', 'en', 'uk'],
  ['ਰਿੱਛ', 'en', 'pa'],
])('%j, for a player of %s, is taken for %s', (words, usual, language) => {
  expect(guessLanguage(words.split(' '), usual)).toBe(language);
});
