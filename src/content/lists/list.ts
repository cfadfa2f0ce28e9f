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
