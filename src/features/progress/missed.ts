import { readLatest, type GameResult } from '../../data/results.ts';
import { dayAt } from '../../platform/dates.ts';
import { isDue } from '../../play/runs/marks.ts';
import type { GameProgress } from './game-progress.ts';

/** Missed words are drawn from this many of the latest games. */
const WORDS_LOOKED_AT = 150;

const MOST_LISTED = 10;
/** A word found with no more misses than this, and no help, is known: but not on the day of its miss. */
const FAIR_MISSES = 2;

export interface MissedWord {
  readonly word: string;
  readonly hint: string;
  readonly misses: number;
  readonly losses: number;
  readonly missedOn: string;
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
    const [before, day] = [words.get(key), dayAt(new Date(result.endedAt))];
    const misses = (before?.misses ?? 0) + result.measure;
    const losses = (before?.losses ?? 0) + Number(result.outcome === 'lost');
    if (isKnown(result)) {
      if (before && isDue(before, day)) words.delete(key);
    } else if (misses + losses > 0) {
      words.set(key, { word, hint: String(hint), misses, losses, missedOn: day });
    }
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

export interface Missed {
  /** The game to practise them in. */
  readonly game: string;
  readonly byLanguage: ReadonlyMap<string, readonly MissedWord[]>;
}

/** From the first of these games whose results name a word, and in which any was missed. */
export async function readMissed(
  player: string,
  perGame: readonly GameProgress[],
): Promise<Missed | undefined> {
  for (const { latest } of perGame) {
    if (latest?.details?.word === undefined) continue;
    const { game } = latest;
    const byLanguage = missedWords(await readLatest(player, { game, count: WORDS_LOOKED_AT }));
    if (byLanguage.size > 0) return { game, byLanguage };
  }
  return undefined;
}
