import type { Accents } from '../../../../content/letters/folding.ts';
import { keysFor } from '../../../../content/letters/keys.ts';
import type { WordList } from '../../../../content/lists/list.ts';
import type { Entry, Pack } from '../../../../content/packs/pack.ts';
import type { HangmanSetup } from '../../setup.ts';
import type { HangmanSettings } from '../settings.ts';

/** Where words come from: a pack's category, or someone's list. */
export interface Source {
  /** Names its pile. */
  readonly id: string;
  readonly language: string;
  /** A category's id, or a list's title. */
  readonly category: string;
  readonly isList: boolean;
  readonly entries: readonly Entry[];
  /** Only a list may need keys beyond its language's alphabet. */
  keys(accents: Accents): string[] | undefined;
}

/** Not every pack has every category, so its first stands in. */
export function packSource({ language, categories }: Pack, wanted: string): Source {
  const { id = '', words = [] } = categories.find(({ id }) => id === wanted) ?? categories[0] ?? {};
  return {
    id: `${language}/${id}`,
    language,
    category: id,
    isList: false,
    entries: words,
    keys: () => undefined,
  };
}

export function listSource({ title, language, words }: WordList): Source {
  const known: Partial<Record<Accents, string[]>> = {};
  const spellings = words.map(({ word }) => word);
  return {
    id: 'list',
    language,
    category: title,
    isList: true,
    entries: words,
    keys: (accents) => (known[accents] ??= keysFor(language, accents, spellings)),
  };
}

/** A game of this word, under the rules that the player has chosen. */
export function setupFor(
  { word, hint, picture }: Entry,
  source: Pick<Source, 'language'> & Partial<Source>,
  { typeAccents, oneAtATime, maxMisses, seconds }: HangmanSettings['value'],
): HangmanSetup {
  const accents = typeAccents ? 'exact' : 'ignore';
  const { language, category } = source;
  const keys = source.keys?.(accents);
  return {
    word,
    language,
    accents,
    maxMisses,
    ...(hint && { hint }),
    ...(picture && { picture }),
    ...(category && { category }),
    ...(keys && { keys }),
    ...(oneAtATime && { oneAtATime }),
    ...(seconds > 0 && { seconds }),
  };
}
