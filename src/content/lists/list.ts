export interface ListWord {
  readonly word: string;
  /** Empty where the list gives none. */
  readonly hint: string;
}

/** Someone's own words. No word is there twice, and each has a letter to guess. */
export interface WordList {
  readonly id: string;
  readonly title: string;
  /** The language of the words, as a BCP 47 tag. */
  readonly language: string;
  readonly words: readonly ListWord[];
}

export const LONGEST_TITLE = 80;

/** Pairs sets a word against its hint, and needs two such pairs. */
export function suitsPairs(words: readonly ListWord[]): boolean {
  return words.filter(({ hint }) => hint !== '').length >= 2;
}
