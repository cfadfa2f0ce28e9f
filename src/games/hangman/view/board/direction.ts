import type { HangmanView } from '../../rules.ts';

/** The word and the keys run as their script does, whatever the language of the page. */
export function directionOf({ keys }: HangmanView): 'ltr' | 'rtl' {
  return /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Thaana}\p{sc=Syriac}]/u.test(keys[0] ?? '')
    ? 'rtl'
    : 'ltr';
}
