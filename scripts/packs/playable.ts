import { cellsOf } from '../../src/content/letters/cells.ts';
import { foldingFor } from '../../src/content/letters/folding.ts';
import { keysFor } from '../../src/content/letters/keys.ts';
import type { Entry } from '../../src/content/packs/pack.ts';

const LETTERS = { fewest: 2, most: 18 };

/** Tells a short name, spelt in the language's own alphabet, from a description or a fault. */
export function playableIn(language: string): (entry: Entry) => boolean {
  const keyOf = foldingFor(language, 'exact');
  const keys = keysFor(language, 'exact', []);
  return ({ word, hint }) => {
    const letters = cellsOf(word).filter(({ isLetter }) => isLetter);
    return (
      letters.length >= LETTERS.fewest &&
      letters.length <= LETTERS.most &&
      letters.every(({ text }) => keys.includes(keyOf(text))) &&
      /^[\p{L}\p{M}\p{Join_Control} '’‘·׳-]+$/u.test(word) &&
      word.split(' ').length <= (language === 'vi' || /\d/.test(hint ?? '') ? 3 : 2) &&
      !hint?.toLowerCase().includes(word.toLowerCase())
    );
  };
}
