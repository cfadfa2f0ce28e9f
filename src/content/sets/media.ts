// Turns a `MediaRef` into an address for an `<img>` or an `<audio>`, and into words.
import { signal, type Signal } from '@preact/signals';
import { setsText as t } from '../../platform/texts.ts';
import { pictureUrl } from '../decks/decks.ts';
import { pictureName } from '../decks/names.ts';
import { hintPictureUrl } from '../packs/hint-pictures.ts';
import { readSet } from './library.ts';
import { setItems, setMedia } from './records.ts';
import { parseMediaRef, storedMediaId, type Item, type Media, type MediaRef } from './set.ts';

interface Loaded {
  /** `null` if it is not on this device. */
  readonly address: string | null;
  /** The set that it is stored with. */
  readonly set?: string;
}

interface CacheEntry<T> {
  /** The revision of the records when it was read. */
  revision: number;
  reading: Promise<unknown>;
  readonly value: Signal<T | undefined>;
}

const loadedMedia = new Map<string, CacheEntry<Loaded>>();
const loadedItems = new Map<string, CacheEntry<readonly Item[]>>();

/** Reads once for each revision. The last value stays until the next has come. */
function cached<T>(
  cache: Map<string, CacheEntry<T>>,
  key: string,
  revision: number,
  read: () => Promise<T>,
): CacheEntry<T> {
  const entry = cache.get(key) ?? { revision: -1, reading: Promise.resolve(), value: signal<T>() };
  cache.set(key, entry);
  if (entry.revision !== revision) {
    entry.revision = revision;
    entry.reading = read().then((value) => (entry.value.value = value));
  }
  return entry;
}

async function readMedia({ kind, id }: Media): Promise<Loaded> {
  if (kind === 'deck') return { address: pictureUrl(id) };
  if (kind === 'emoji') return { address: (await hintPictureUrl(id)) ?? null };
  const [stored] = await setMedia.all(id);
  if (!stored) return { address: null };
  const blob = new Blob([stored.bytes], { type: kind === 'photo' ? 'image/jpeg' : 'audio/wav' });
  return { address: URL.createObjectURL(blob), set: stored.set };
}

/** What was found is kept. What was missing is looked for again whenever media are stored. */
function entryOf(media: Media): CacheEntry<Loaded> {
  const known = loadedMedia.get(media.id);
  if (known?.value.peek()?.address) return known;
  return cached(loadedMedia, media.id, setMedia.revision.value, () => readMedia(media));
}

/** For a photo or recording that has been changed or deleted. */
export function forgetMedia(id: string): void {
  const entry = loadedMedia.get(id);
  if (!entry) return;
  URL.revokeObjectURL(entry.value.peek()?.address ?? '');
  entry.revision = -1;
  entry.value.value = undefined;
}

/**
 * `undefined` while it is being read, and `null` if it is not on this device. A view that asks
 * draws again when it has been read.
 */
export function mediaAddress(ref: MediaRef): string | null | undefined {
  const media = parseMediaRef(ref);
  if (media?.kind === 'deck') return pictureUrl(media.id);
  return media ? entryOf(media).value.value?.address : null;
}

/** `mediaAddress`, once it has been read. */
export async function loadMedia(ref: MediaRef): Promise<string | undefined> {
  const media = parseMediaRef(ref);
  const entry = media && entryOf(media);
  await entry?.reading;
  return entry?.value.peek()?.address ?? undefined;
}

/** The items of the set that a photo is stored with. */
function itemsBeside(ref: MediaRef): readonly Item[] {
  const media = parseMediaRef(ref);
  const id = media?.kind === 'photo' ? entryOf(media).value.value?.set : undefined;
  if (!id) return [];
  const read = async (): Promise<readonly Item[]> =>
    (await readSet(id))?.items.filter(({ picture }) => picture) ?? [];
  return cached(loadedItems, id, setItems.revision.value, read).value.value ?? [];
}

/** The item that a photo belongs to, for its caption and voice. A view follows it. */
export function itemWithPicture(ref: MediaRef): Item | undefined {
  return itemsBeside(ref).find(({ picture }) => storedMediaId(picture) === storedMediaId(ref));
}

/** Reads media ahead, so that no card turns over blank. Text that is no `MediaRef` is ignored. */
export function preloadMedia(refs: readonly string[]): void {
  // Sorted, so that the order of requests gives no deal away.
  for (const ref of new Set(refs.toSorted())) {
    if (parseMediaRef(ref)?.kind === 'deck') new Image().src = pictureUrl(ref);
    else void loadMedia(ref).then(() => itemsBeside(ref));
  }
}

/** Its caption, or else its number. Two photos with one caption are told apart. */
function photoName(ref: MediaRef, number: number): string {
  const caption = itemWithPicture(ref)?.word;
  if (!caption) return t('photo', { number });
  const namesakes = itemsBeside(ref).filter(({ word }) => word === caption);
  return namesakes.length > 1 ? t('namesake', { caption, number }) : caption;
}

/** For a screen reader: a picture's name, a photo's caption, or an emoji, which it can name. */
export function mediaName(ref: MediaRef): string {
  const media = parseMediaRef(ref);
  if (media?.kind === 'photo') return photoName(ref, media.number);
  if (media?.kind === 'voice') return t('recording');
  if (media?.kind !== 'emoji') return pictureName(ref);
  const points = media.id.split('-').map((point) => parseInt(point, 16));
  return String.fromCodePoint(...points.filter((point) => point <= 0x10ffff));
}
