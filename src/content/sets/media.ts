// Turns a `MediaRef` into an address for an `<img>` or an `<audio>`, and into words.
import { signal } from '@preact/signals';
import { currentPlayerId } from '../../data/define-record.ts';
import { readBytes } from '../../data/media.ts';
import { setsText as t } from '../../platform/texts.ts';
import { pictureUrl } from '../decks/decks.ts';
import { pictureName } from '../decks/names.ts';
import { hintPictureUrl } from '../packs/hint-pictures.ts';
import { SET_RECORDS, visibleMedia, type FoundMedia } from './library.ts';
import { setMedia } from './records.ts';
import { parseMediaRef, storedMediaId, type Item, type Media, type MediaRef } from './set.ts';
import type { Clip } from './stored-item.ts';

/** A view that reads its `value` draws again when that has come. */
interface Loading<T> {
  readonly value: T | undefined;
  readonly done: Promise<T>;
}

function loading<T>(done: Promise<T>, meanwhile?: T): Loading<T> {
  const value = signal(meanwhile);
  return {
    get value() {
      return value.value;
    },
    done: done.then((loaded) => (value.value = loaded)),
  };
}

/** By the name of the bytes, or by an emoji's code points. `null` if they are not on this device. */
const addresses = new Map<string, Loading<string | null>>();

type Finding = Loading<Map<string, FoundMedia>>;

let latest: { player: string; revisions: string; found: Finding } | undefined;

/** Reads once for each change. What was found stays until then, unless the player has changed. */
function findMedia(): Finding {
  const followed = [...SET_RECORDS, setMedia.picture, setMedia.voice];
  const revisions = followed.map(({ revision }) => revision.value).join();
  const own = latest?.player === currentPlayerId.value ? latest : undefined;
  if (own?.revisions === revisions) return own.found;
  const found = loading(visibleMedia().then(releaseOthers), own?.found.value);
  latest = { player: currentPlayerId.value, revisions, found };
  return found;
}

/** Lets go of the bytes that are no longer to be seen, and looks again for those that were missing. */
function releaseOthers(found: Map<string, FoundMedia>): Map<string, FoundMedia> {
  const names = new Set([...found.values()].map(({ media }) => media.clip.bytes));
  for (const [name, { value }] of addresses) {
    if (names.has(name) || value === undefined || value?.startsWith('blob:') === false) continue;
    URL.revokeObjectURL(value ?? '');
    addresses.delete(name);
  }
  return found;
}

async function readAddress({ kind }: Pick<Media, 'kind'>, name: string): Promise<string | null> {
  if (kind === 'emoji') return (await hintPictureUrl(name)) ?? null;
  const [bytes, type] = [await readBytes(name), kind === 'photo' ? 'image/jpeg' : 'audio/wav'];
  return bytes ? URL.createObjectURL(new Blob([bytes], { type })) : null;
}

function addressOf(media: Pick<Media, 'kind'>, name: string): Loading<string | null> {
  const address = addresses.get(name) ?? loading(readAddress(media, name));
  addresses.set(name, address);
  return address;
}

/**
 * `undefined` while it is being read, and `null` if it is not among what this player may see. A
 * view that asks draws again when it has been read.
 */
export function mediaAddress(ref: MediaRef): string | null | undefined {
  const media = parseMediaRef(ref);
  if (!media) return null;
  if (media.kind === 'deck') return pictureUrl(media.id);
  if (media.kind === 'emoji') return addressOf(media, media.id).value;
  const found = findMedia().value;
  const name = found?.get(media.id)?.media.clip.bytes;
  return name ? addressOf(media, name).value : found && null;
}

/** For a card in Recently deleted, which no item names. */
export function cardAddress({ bytes }: Clip): string | undefined {
  return addressOf({ kind: 'photo' }, bytes).value ?? undefined;
}

/** `mediaAddress`, once it has been read. */
export async function loadMedia(ref: MediaRef): Promise<string | undefined> {
  const media = parseMediaRef(ref);
  if (!media || media.kind === 'deck') return mediaAddress(ref) ?? undefined;
  const name =
    media.kind === 'emoji' ? media.id : (await findMedia().done).get(media.id)?.media.clip.bytes;
  return (name && (await addressOf(media, name).done)) ?? undefined;
}

function foundPhoto(ref: MediaRef): FoundMedia | undefined {
  const id = storedMediaId(ref);
  return id === undefined ? undefined : findMedia().value?.get(id);
}

/** The item that a photo belongs to, for its caption and voice. A view follows it. */
export function itemWithPicture(ref: MediaRef): Item | undefined {
  return foundPhoto(ref)?.item;
}

/** Reads media ahead, so that no card turns over blank. Text that is no `MediaRef` is ignored. */
export function preloadMedia(refs: readonly string[]): void {
  // Sorted, so that the order of requests gives no deal away.
  for (const ref of new Set(refs.toSorted())) {
    if (parseMediaRef(ref)?.kind === 'deck') new Image().src = pictureUrl(ref);
    else void loadMedia(ref);
  }
}

/** Its caption, or else its number. Two photos with one caption are told apart. */
function photoName(ref: MediaRef, number: number): string {
  const found = foundPhoto(ref);
  const caption = found?.item.word;
  if (!caption) return t('photo', { number });
  const namesakes = found.set.items.filter(({ word, picture }) => picture && word === caption);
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
