import { cellsOf } from '../../content/letters/cells.ts';
import { foldingFor } from '../../content/letters/folding.ts';
import { keysForLoneWord } from '../../content/letters/keys.ts';
import type { Random } from '../../engine/random.ts';
import type { Ease, GentleLevel } from '../gentle.ts';
import type { HangmanView } from './rules.ts';
import type { HangmanSetup } from './setup.ts';

/** How long a word is, and how many keys are not in it. */
const LEVELS = [
  { letters: 3, decoys: 2 },
  { letters: 4, decoys: 4 },
  { letters: 5, decoys: 6 },
  { letters: 6, decoys: 9 },
  { letters: 8, decoys: 13 },
] as const;

/** A level chooses among this many words, those nearest its length. */
const CHOICE = 16;

export type GentleWord = Pick<HangmanSetup, 'word' | 'hint' | 'face'>;

function keysIn(word: string, language: string): string[] {
  const letters = cellsOf(word).filter(({ isLetter }) => isLetter);
  return letters.map(({ text }) => foldingFor(language, 'ignore')(text));
}

/** One of the single words that suit the level, but never the one just played. */
export function chooseWord(
  words: readonly GentleWord[],
  level: GentleLevel,
  random: Random,
  last?: string,
): GentleWord {
  const distance = ({ word }: GentleWord): number =>
    Math.abs(cellsOf(word).length - LEVELS[level].letters);
  const single = words.filter(
    ({ word }) => word !== last && cellsOf(word).every(({ isLetter }) => isLetter),
  );
  return random.pick(
    random
      .shuffled(single)
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, CHOICE),
  );
}

/** A game that cannot be lost, with only a few keys. */
export function gentleSetup(
  entry: GentleWord,
  language: string,
  level: GentleLevel,
  random: Random,
): HangmanSetup {
  const needed = keysIn(entry.word, language);
  const alphabet = keysForLoneWord(language, 'ignore', entry.word);
  const decoys = random.shuffled(alphabet.filter((key) => !needed.includes(key)));
  const offered = [...needed, ...decoys.slice(0, LEVELS[level].decoys)];
  return {
    ...entry,
    language,
    gentle: true,
    keys: alphabet.filter((key) => offered.includes(key)),
  };
}

/** The first letter still to find. The picture has already told the player the word. */
export function nextKey(
  { word, language }: HangmanSetup,
  { keys, spent }: HangmanView,
): string | undefined {
  return keysIn(word, language).find((key) => keys.includes(key) && !spent.includes(key));
}

export function easeOf({ misses, keys, hits }: HangmanView): Ease {
  if (misses === 0) return 'easy';
  return misses * 2 > keys.length - hits.length ? 'hard' : 'right';
}
