// Hangman's messages, and the texts that are put together from them.
import { hasChineseCharacter } from '../../../content/letters/east-asian.ts';
import { capitalOf } from '../../../content/letters/folding.ts';
import type { ItemSet } from '../../../content/sets/set.ts';
import { catalogue, languageName, message } from '../../../platform/messages.ts';
import type en from '../messages/en.json';
import type { HangmanView } from '../rules.ts';
import type { HangmanSetup } from '../setup.ts';

export const t = catalogue<(typeof en)['hangman']>('hangman');

type IdIn<Key> = Key extends `do.${infer Id}` ? Id : never;
/** A command's name is its message `do.ID`. Settings hold these ids, so they are never renamed. */
export type CommandId = IdIn<keyof (typeof en)['hangman']>;

export function variantName(variant: string): string {
  const [language = '', most] = variant.split('/');
  if (most === undefined) return languageName(language);
  const limit =
    most === 'gentle' ? message('ui.gentle') : t('missesAllowed', { count: Number(most) });
  return `${languageName(language)} · ${limit}`;
}

export function whyNot({ items }: ItemSet): string | undefined {
  return items.some(({ word = '' }) => hasChineseCharacter(word))
    ? t('problem.chinese')
    : undefined;
}

export function seatName(seats: HangmanSetup['seats'], seat: number): string {
  return seats?.[seat]?.name || t('seat', { number: seat + 1 });
}

/** The word as a screen reader should say it: "The word: C, blank, T." */
export function spell({ cells, language }: HangmanView): string {
  const spoken = cells.map(({ text }) => {
    if (text === null) return t('blank');
    return text.trim() ? capitalOf(text, language) : t('space');
  });
  return t('word', { letters: spoken.join(', ') });
}

export function missesLeft({ misses, maxMisses }: HangmanView): string {
  return maxMisses === null ? '' : t('said.left', { count: maxMisses - misses });
}

export function describe(view: HangmanView): string {
  const missed = view.missed.map((key) => capitalOf(key, view.language)).join(', ');
  return `${spell(view)} ${missesLeft(view)} ${missed && `${t('misses')}: ${missed}`}`.trim();
}
