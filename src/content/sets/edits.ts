// Every change to a set. Each writes only the records that it changes.
import { batch } from '@preact/signals';
import { newId } from '../../platform/chance.ts';
import { allOrNothing } from '../../data/media.ts';
import { now } from '../../data/clock.ts';
import { askForLastingStorage } from '../../data/lasting.ts';
import type { ResizedPhoto } from '../photos/resize.ts';
import type { OwnSet } from './library.ts';
import { forgetMedia } from './media.ts';
import { fullPhotos, itemBatches, setHeads, setItems, setMedia, type SetHead } from './records.ts';
import { makeItem, storedMediaId, storedMediaOf, wordId } from './set.ts';
import type { ItemFields, MediaRef } from './set.ts';
import { inBatches, type StoredItem } from './stored-item.ts';

export type Undo = () => void;
type NewHead = Pick<SetHead, 'title' | 'language'> & Partial<Pick<SetHead, 'id' | 'owner'>>;

export function putItems(set: string, items: readonly StoredItem[]): void {
  const { singles, batches } = inBatches(set, items);
  if (singles.length > 0) setItems.put(...singles);
  if (batches.length > 0) itemBatches.put(...batches);
}

export function placeAfter({ items }: Pick<OwnSet, 'items'>): number {
  return (items.at(-1)?.place ?? -1) + 1;
}

/** Adds entries at the end, less those whose words the set has already. Gives how many it added. */
export function addItems(set: OwnSet, entries: readonly ItemFields[]): number {
  const words = new Set(set.items.map(({ word }) => word));
  const [first, editedAt] = [placeAfter(set), now()];
  const items = entries
    .filter(({ word }) => !words.has(word))
    .map((entry, index) => ({ ...makeItem(newId(), entry), place: first + index, editedAt }));
  putItems(set.id, items);
  return items.length;
}

/** An entry without an `id` gets its word's. */
export function createSet(
  head: NewHead,
  entries: readonly (ItemFields & { id?: string })[],
): OwnSet {
  const stored = { ...head, id: head.id ?? newId(), editedAt: now() };
  const taken = new Set<string>();
  const items = entries.map((entry, place) => {
    const wanted = entry.id ?? wordId(entry.word ?? '');
    const id = taken.has(wanted) ? newId() : wanted;
    taken.add(id);
    return { ...makeItem(id, entry), place, editedAt: stored.editedAt };
  });
  setHeads.put(stored);
  putItems(stored.id, items);
  askForLastingStorage();
  return { ...stored, items };
}

export function editSet(id: string, changes: Partial<Omit<NewHead, 'id'>>): void {
  const editedAt = now();
  setHeads.update([id], (old) => old && { ...old, ...changes, editedAt });
}

/** Changes only these fields, so another tab's change to the rest stays. A new item is made. */
export function editItem(set: string, item: StoredItem, changes: ItemFields): void {
  const time = now();
  setItems.update([set, item.id], (stored) => {
    if (stored?.removed) return undefined;
    const { id, place, editedAt, ...fields } = stored ?? item;
    const edited = makeItem(id, { ...fields, ...changes });
    return { ...edited, set, place, editedAt: Math.max(time, editedAt + 1) };
  });
}

export function putPhoto(set: string, id: string, { card, whole, frame }: ResizedPhoto): void {
  setMedia.put({ id, set, bytes: card });
  fullPhotos.put({ id, set, bytes: whole, frame });
}

export function deleteMedia(set: string, id: string): void {
  setMedia.delete(id, set);
  fullPhotos.delete(id, set);
  forgetMedia(id);
}

/** Reads media now, to put them back once they have been deleted. */
async function rememberMedia(set: string, ids: readonly string[]): Promise<Undo> {
  const media = await Promise.all(ids.map((id) => setMedia.get(id, set)));
  const photos = await Promise.all(ids.map((id) => fullPhotos.get(id, set)));
  return () => {
    for (const one of media) if (one) setMedia.put(one);
    for (const one of photos) if (one) fullPhotos.put(one);
  };
}

/**
 * Gives an item another picture or voice, or none, and deletes the one that it had. `putBytes`
 * stores the new one. `undefined` means that storage refused, and nothing changed.
 */
export async function replaceMedia(
  set: string,
  item: StoredItem,
  [field, ref]: readonly ['picture' | 'voice', MediaRef | undefined],
  putBytes?: () => void,
): Promise<Undo | undefined> {
  const [old, arriving] = [storedMediaId(item[field]), storedMediaId(ref)];
  const restoreMedia = await rememberMedia(set, old ? [old] : []);
  const isStored = await allOrNothing(() => {
    putBytes?.();
    if (old) deleteMedia(set, old);
    editItem(set, item, { [field]: ref });
  });
  const undo = (): void => {
    restoreMedia();
    if (arriving) deleteMedia(set, arriving);
    editItem(set, item, { [field]: item[field] });
  };
  return isStored ? undo : undefined;
}

export async function removeItem(set: string, item: StoredItem): Promise<Undo> {
  const restoreMedia = await rememberMedia(set, storedMediaOf(item));
  setItems.put({ set, id: item.id, place: item.place, editedAt: now(), removed: true });
  for (const id of storedMediaOf(item)) deleteMedia(set, id);
  return () => {
    restoreMedia();
    setItems.put({ ...item, set, editedAt: now() });
  };
}

export async function deleteSet({ id, items }: Pick<OwnSet, 'id' | 'items'>): Promise<Undo> {
  const [head, singles, batches] = await Promise.all([
    setHeads.get(id),
    setItems.all(id),
    itemBatches.all(id),
  ]);
  const media = items.flatMap(storedMediaOf);
  const restoreMedia = await rememberMedia(id, media);
  setHeads.delete(id);
  media.forEach(forgetMedia);
  return () =>
    batch(() => {
      if (head) setHeads.put(head);
      for (const single of singles) setItems.put(single);
      itemBatches.put(...batches);
      restoreMedia();
    });
}
