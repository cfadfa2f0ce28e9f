import { hasChineseCharacter } from '../../src/content/letters/east-asian.ts';
import { foldingFor } from '../../src/content/letters/folding.ts';
import { keysFor } from '../../src/content/letters/keys.ts';
import { placesOf } from '../../src/content/letters/places.ts';
import type { PackEntry } from '../../src/content/packs/pack.ts';

const LETTERS = { fewest: 2, most: 18 };

/** Tells a short name, spelt in the language's own alphabet, from a description or a fault. */
export function playableIn(language: string): (entry: PackEntry) => boolean {
  const keyOf = foldingFor(language, 'exact', 2);
  const keys = keysFor(language, 'exact', [], 2);
  return ({ word, hint }) => {
    const letters = placesOf(word, 2).filter(({ isLetter }) => isLetter);
    const isNumber = /^\d+$/.test(hint ?? '');
    return (
      // Hindi's 2 is one letter with its vowel sign, and a row of numbers must have no gap.
      letters.length >= (isNumber ? 1 : LETTERS.fewest) &&
      !hasChineseCharacter(word) &&
      letters.length <= LETTERS.most &&
      letters.every(({ text }) => keys.includes(keyOf(text))) &&
      /^[\p{L}\p{M}\p{Join_Control} '’‘·׳-]+$/u.test(word) &&
      word.split(' ').length <= (language === 'vi' || isNumber ? 3 : 2) &&
      !hint?.toLowerCase().includes(word.toLowerCase())
    );
  };
}
