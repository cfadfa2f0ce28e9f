import { cellsOf } from '../letters/cells.ts';

const LONGEST_WORD = 200;

/** Each has a message, `lists.skipped.REASON`. */
export type SkipReason = 'repeat' | 'noLetter' | 'noWord' | 'tooLong' | 'damaged' | 'heading';

export interface ListEntry {
  readonly word: string;
  /** Empty where the list gives none. */
  readonly hint: string;
  /** The heading that it stands under. */
  readonly section?: string;
}

export interface Skipped {
  readonly text: string;
  readonly reason: SkipReason;
}

export interface Entries {
  readonly words: readonly ListEntry[];
  readonly skipped: readonly Skipped[];
}

const ALREADY_TIDY = /^[!-~]+(?: [!-~]+)*$/;
/** Joiners stay: Persian, the Indic scripts and emoji are spelt with them. */
const INVISIBLE =
  /\p{Cc}\[[\d;]{1,20}m|(?!\s)\p{Cc}|[\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffe\uffff]/gu;

/** One line, with single spaces, composed accents and nothing invisible. */
export function tidy(text: string): string {
  if (text === '' || ALREADY_TIDY.test(text)) return text;
  return text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().normalize('NFC');
}

/** By the rule that letter games use, so that every word kept can be played. */
export function hasLetter(word: string): boolean {
  return /[a-z]/i.test(word) || cellsOf(word).some((cell) => cell.isLetter);
}

function faultOf(word: string): SkipReason | undefined {
  if (word === '') return 'noWord';
  if (word.length > LONGEST_WORD) return 'tooLong';
  if (word.includes('\ufffd')) return 'damaged';
  return hasLetter(word) ? undefined : 'noLetter';
}

/**
 * Separates the playable entries from the skipped ones. A word that comes again with a new hint has
 * a second meaning, which joins its first. In another letter case, as Weg and weg, it is another
 * word.
 */
export function sift(candidates: readonly ListEntry[]): Entries {
  const words = new Map<string, ListEntry>();
  const meanings = new Set<string>();
  const skipped: Skipped[] = [];
  for (const candidate of candidates) {
    const word = tidy(candidate.word);
    const hint = tidy(candidate.hint);
    const key = `${word.toLowerCase()}\n`;
    const meaning = key + hint.toLowerCase();
    const reason = meanings.has(meaning) ? 'repeat' : faultOf(word);
    if (reason) {
      skipped.push({ text: word || hint, reason });
      continue;
    }
    meanings.add(key).add(meaning);
    const first = words.get(word);
    words.set(word, {
      ...(first ?? candidate),
      word,
      hint: first?.hint ? `${first.hint}; ${hint}` : hint,
    });
  }
  return { words: [...words.values()], skipped };
}
