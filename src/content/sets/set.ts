// The one kind of content, and the short texts that name its pictures and recordings.
import { fingerprint } from '../../engine/hash.ts';
import { isPicture } from '../decks/decks.ts';

/**
 * Names a picture or a recording. It is short text, so a setup can hold it:
 *
 *     fox          a deck's picture, by its Noto name
 *     emoji:1f98a  a language pack's picture or flag, by its code points
 *     photo:3:ID   someone's photo. Where it is missing, its number keeps the cards apart
 *     voice:ID     someone's recording
 */
export type MediaRef = string;

export interface Item {
  readonly id: string;
  /** A word or phrase, or a photo's caption. */
  readonly word?: string;
  readonly hint?: string;
  readonly picture?: MediaRef;
  readonly voice?: MediaRef;
  readonly section?: string;
  /** Something to talk about while looking at it. */
  readonly talk?: string;
}

/** A word list, a photo deck, a picture deck or a category of a language pack. */
export interface ItemSet {
  readonly id: string;
  readonly title: string;
  /** The language of the words, as a BCP 47 tag. */
  readonly language: string;
  /** It comes with Parlour, and is read-only. */
  readonly builtIn?: boolean;
  readonly items: readonly Item[];
}

/** Of a word or a caption. */
export const LONGEST_TEXT = 200;

export type Media =
  | { readonly kind: 'deck' | 'emoji' | 'voice'; readonly id: string }
  | { readonly kind: 'photo'; readonly id: string; readonly number: number };

/** `undefined` for any other text, so a card's face can be tested with it. */
export function parseMediaRef(ref: string): Media | undefined {
  if (isPicture(ref)) return { kind: 'deck', id: ref };
  const [, number, photo] = /^photo:([1-9]\d{0,2}):([a-z\d]+)$/.exec(ref) ?? [];
  if (photo) return { kind: 'photo', id: photo, number: Number(number) };
  const [, emoji, voice] = /^(?:emoji:([\da-f-]{1,64})|voice:([a-z\d]{1,40}))$/.exec(ref) ?? [];
  if (emoji) return { kind: 'emoji', id: emoji };
  return voice ? { kind: 'voice', id: voice } : undefined;
}

export function makeMediaRef(media: Media): MediaRef {
  if (media.kind === 'photo') return `photo:${media.number}:${media.id}`;
  return media.kind === 'deck' ? media.id : `${media.kind}:${media.id}`;
}

/** The id of an item that began as this word. It is the same on every device that reads the word. */
export function wordId(word: string): string {
  return fingerprint(word);
}

/** The id of someone's photo or recording, whose bytes are stored with its set. */
export function storedMediaId(ref: MediaRef | undefined): string | undefined {
  const media = ref === undefined ? undefined : parseMediaRef(ref);
  return media?.kind === 'photo' || media?.kind === 'voice' ? media.id : undefined;
}

export function storedMediaOf({ picture, voice }: ItemFields): string[] {
  return [picture, voice].flatMap((ref) => storedMediaId(ref) ?? []);
}

export function sectionsOf({ items }: ItemSet): string[] {
  return [...new Set(items.flatMap(({ section }) => section ?? []))];
}

/** One section of a set, under the set's own id. Without a `section`, all of it. */
export function sectionOf(set: ItemSet, section: string | undefined): ItemSet {
  if (!section) return set;
  return { ...set, title: section, items: set.items.filter((item) => item.section === section) };
}

/** What a person can give an item. */
export const ITEM_FIELDS = ['word', 'hint', 'picture', 'voice', 'section', 'talk'] as const;

export const MEDIA_FIELDS = ['picture', 'voice'] as const;

export type MediaField = (typeof MEDIA_FIELDS)[number];

export type ItemFields = { readonly [Field in (typeof ITEM_FIELDS)[number]]?: string | undefined };

/** An item with only these fields, less the blank ones. */
export function makeItem(id: string, fields: ItemFields): Item {
  const item: { id: string } & Partial<Record<keyof ItemFields, string>> = { id };
  for (const name of ITEM_FIELDS) if (fields[name]) item[name] = fields[name];
  return item;
}

/** An item with its photo, if it has one, under this number. */
export function withPhotoNumber<T extends ItemFields>(item: T, number: number): T {
  const id = item.picture?.startsWith('photo:') ? storedMediaId(item.picture) : undefined;
  return id ? { ...item, picture: makeMediaRef({ kind: 'photo', id, number }) } : item;
}
