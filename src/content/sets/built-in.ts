// The read-only sets that come with Parlour. Another kind is another row of `SOURCES`.
import { language, languageName } from '../../platform/messages.ts';
import { setsText as t } from '../../platform/texts.ts';
import { DECK_IDS, DECKS } from '../decks/decks.ts';
import { deckName, pictureName } from '../decks/names.ts';
import { installedLanguages, loadPack } from '../packs/installed.ts';
import { categoryName } from '../packs/names.ts';
import { makeMediaRef, wordId, type ItemSet } from './set.ts';

/** Sets under one heading of the picker. */
export interface SetGroup {
  readonly title: string;
  readonly sets: readonly ItemSet[];
}

interface Source {
  /** Those that can be played on this device now. */
  groups(): SetGroup[] | Promise<SetGroup[]>;
  /** `undefined` at once for another source's id. */
  find(id: string): ItemSet | undefined | Promise<ItemSet | undefined>;
}

/** A deck's id is its set's, and a picture's name is its item's. */
function deckSet(id: (typeof DECK_IDS)[number]): ItemSet {
  const items = DECKS[id].faces.map((face) => ({
    id: face,
    word: pictureName(face),
    picture: face,
  }));
  return { id, title: deckName(id), language: language.value, builtIn: true, items };
}

/** A pack's categories, with ids such as `de/animals`. Empty if the pack cannot be had. */
export async function packSets(packLanguage: string): Promise<ItemSet[]> {
  const pack = await loadPack(packLanguage);
  return (pack.ok ? pack.value.categories : []).map(({ id, words }) => ({
    id: `${packLanguage}/${id}`,
    title: categoryName(id),
    language: packLanguage,
    builtIn: true,
    items: words.map(({ word, hint, picture }) => ({
      id: wordId(word),
      word,
      ...(hint && { hint }),
      ...(picture && { picture: makeMediaRef({ kind: 'emoji', id: picture }) }),
    })),
  }));
}

async function packGroup(packLanguage: string): Promise<SetGroup> {
  const title = t('group.words', { language: languageName(packLanguage) });
  return { title, sets: await packSets(packLanguage) };
}

/** The everyday pictures of several decks, as short words to spell. The picker does not list it. */
export const PICTURE_WORDS = 'picture-words';
export const SAYINGS = 'sayings';

function pictureWords(): ItemSet {
  const decks = (['animals', 'food', 'travel', 'nature', 'toys'] as const).map(deckSet);
  const items = [
    ...new Map(decks.flatMap((deck) => deck.items).map((item) => [item.id, item])).values(),
  ];
  return {
    id: PICTURE_WORDS,
    title: t('group.pictures'),
    language: language.value,
    builtIn: true,
    items,
  };
}

async function sayings(): Promise<ItemSet> {
  const items = (await import('./sayings.ts')).sayingsIn(language.value);
  return { id: SAYINGS, title: t('sayings'), language: language.value, builtIn: true, items };
}

const SOURCES: readonly Source[] = [
  { groups: () => [], find: (id) => (id === PICTURE_WORDS ? pictureWords() : undefined) },
  {
    groups: () => [{ title: t('group.pictures'), sets: DECK_IDS.map(deckSet) }],
    find: (id) => DECK_IDS.filter((deck) => deck === id).map(deckSet)[0],
  },
  {
    groups: async () => [{ title: t('group.sayings'), sets: [await sayings()] }],
    find: (id) => (id === SAYINGS ? sayings() : undefined),
  },
  {
    groups: async () => Promise.all((await installedLanguages()).map(packGroup)),
    async find(id) {
      const [, packLanguage] = /^([a-z]{2,3}(?:-\w+)*)\/[a-z]+$/.exec(id) ?? [];
      return packLanguage ? (await packSets(packLanguage)).find((set) => set.id === id) : undefined;
    },
  },
];

export async function builtInGroups(): Promise<SetGroup[]> {
  return (await Promise.all(SOURCES.map(async (source) => source.groups()))).flat();
}

export async function findBuiltIn(id: string): Promise<ItemSet | undefined> {
  return (await Promise.all(SOURCES.map(async (source) => source.find(id)))).find(Boolean);
}
