import { signal } from '@preact/signals';
import * as v from 'valibot';
import { collection } from '../../platform/storage/collection.ts';
import { deckSchema, type PhotoDeck } from './deck.ts';

const jpeg = v.custom<Uint8Array<ArrayBuffer>>((bytes) => bytes instanceof Uint8Array);

const pictureSchema = v.object({
  /** Its photo's id. */
  id: v.string(),
  /** Upright and scaled down. It is kept so that the frame can be moved later. */
  whole: jpeg,
  frame: v.object({ x: v.number(), y: v.number(), zoom: v.number() }),
  /** What is inside the frame. */
  card: jpeg,
  changedAt: v.number(),
});

export type Picture = v.InferOutput<typeof pictureSchema>;

const storedDecks = collection<PhotoDeck>('decks', deckSchema);
const storedPictures = collection<Picture>('photos', pictureSchema);

/** The decks as last read or changed, the latest first. */
export const decks = signal<readonly PhotoDeck[]>([]);

/** The addresses of the cards that have been read. `null` is not on this device. */
const addresses = signal<ReadonlyMap<string, string | null>>(new Map());
const asked = new Set<string>();

/** Reads afresh, since another tab or a restored backup may have changed them. */
export async function allDecks(): Promise<readonly PhotoDeck[]> {
  return (decks.value = await storedDecks.all());
}

export function setDeck(id: string, deck: PhotoDeck | null): void {
  storedDecks.set(id, deck);
  decks.value = [...(deck ? [deck] : []), ...decks.peek().filter((other) => other.id !== id)];
}

function addressOfJpeg(bytes: Uint8Array<ArrayBuffer>): string {
  return URL.createObjectURL(new Blob([bytes], { type: 'image/jpeg' }));
}

function show(id: string, picture: Picture | null | undefined): void {
  const old = addresses.peek().get(id);
  if (old) URL.revokeObjectURL(old);
  addresses.value = new Map(addresses.peek()).set(id, picture ? addressOfJpeg(picture.card) : null);
}

export const pictureCalled = storedPictures.get;

export function setPicture(id: string, picture: Picture | null): void {
  storedPictures.set(id, picture);
  asked.add(id);
  show(id, picture);
}

/** Reads a card and its caption, unless they are at hand. One that was missing may have come. */
export async function loadCard(id: string): Promise<void> {
  if (addresses.peek().get(id)) return;
  asked.add(id);
  const picture = await pictureCalled(id);
  const isListed = decks.peek().some(({ photos }) => photos.some((photo) => photo.id === id));
  if (picture && !isListed) await allDecks();
  if (!addresses.peek().get(id)) show(id, picture);
}

/** A view that asks for this draws again when it has been read. `null` is not on this device. */
export function cardAddress(id: string): string | null | undefined {
  if (!asked.has(id)) void loadCard(id);
  return addresses.value.get(id);
}
