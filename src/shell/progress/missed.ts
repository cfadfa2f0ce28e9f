import type { ListWord } from '../../content/lists/list.ts';
import type { GameResult } from '../../platform/storage/results.ts';

export const WORD_GAME = 'hangman';
/** Missed words are drawn from this many of the latest games. */
export const WORDS_LOOKED_AT = 150;

const MOST_LISTED = 10;
/** A word found with no more misses than this, and no help, is known. */
const FAIR_MISSES = 2;

export interface MissedWord extends ListWord {
  readonly misses: number;
  readonly losses: number;
}

function isKnown({ outcome, helped, measure }: GameResult): boolean {
  return outcome === 'won' && !helped && measure <= FAIR_MISSES;
}

/** For each language, the words that have cost the most misses. */
export function missedWords(latestFirst: readonly GameResult[]): Map<string, MissedWord[]> {
  const languages = new Map<string, Map<string, MissedWord>>();
  for (const result of latestFirst.toReversed()) {
    const { word, hint = '', language } = result.details ?? {};
    if (typeof word !== 'string' || typeof language !== 'string') continue;
    const words = languages.get(language) ?? new Map<string, MissedWord>();
    const key = word.toLowerCase();
    const misses = (words.get(key)?.misses ?? 0) + result.measure;
    const losses = (words.get(key)?.losses ?? 0) + Number(result.outcome === 'lost');
    if (isKnown(result)) words.delete(key);
    else if (misses + losses > 0) words.set(key, { word, hint: String(hint), misses, losses });
    // Setting it afresh keeps the languages in the order in which they were last played.
    languages.delete(language);
    if (words.size > 0) languages.set(language, words);
  }
  return new Map([...languages].reverse().map(([tag, words]) => [tag, worst([...words.values()])]));
}

function worst(words: readonly MissedWord[]): MissedWord[] {
  return words
    .toSorted((one, other) => other.misses - one.misses || other.losses - one.losses)
    .slice(0, MOST_LISTED);
}
