// Every change that a person makes to a set. Each writes only the records that it changes.
import { now } from '../../data/clock.ts';
import { askForLastingStorage } from '../../data/lasting.ts';
import { allOrNothing } from '../../data/media.ts';
import { byField, madeAt, withFields } from '../../data/merges.ts';
import { player } from '../../data/players.ts';
import type { RecordKey } from '../../data/stored-record.ts';
import { fingerprint } from '../../engine/hash.ts';
import { newId } from '../../platform/chance.ts';
import type { Cut } from '../photos/frame.ts';
import type { ResizedPhoto } from '../photos/resize.ts';
import { bareItem, withItems, type OwnSet } from './library.ts';
import { itemBatches, setHeads, setItems, setMedia, type SetHead } from './records.ts';
import { makeItem, makeMediaRef, withPhotoNumber, wordId, type ItemFields } from './set.ts';
import { UNFRAMED, wholeBehind, type Clip, type StoredItem } from './stored-item.ts';
import type { StoredMedia } from './stored-item.ts';

/** More items than this are stored in batches, because a database takes long over each record. */
export const MOST_SINGLES = 200;
const BATCH_SIZE = 10_000;

type Names = Pick<SetHead, 'title' | 'language'>;
type Entry = ItemFields & { readonly id?: string };
type InSet = Pick<OwnSet, 'head'>;

function placeOf({ head }: InSet): { player: string; set: string } {
  return { player: head.player, set: head.id };
}

export function batchesOf(
  set: InSet,
  items: readonly StoredItem[],
): { player: string; set: string; id: string; items: StoredItem[] }[] {
  return Array.from({ length: Math.ceil(items.length / BATCH_SIZE) }, (_, index) => {
    const batch = items.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE);
    return { ...placeOf(set), id: fingerprint(batch), items: batch };
  });
}

/** An item after all the others, which is stored once it is edited. Its id is short, for links. */
export function blankItem({ items }: Pick<OwnSet, 'items'>, id = newId().slice(-9)): StoredItem {
  return { id, place: (items.at(-1)?.place ?? -1) + 1, times: madeAt(0) };
}

/** An entry without an `id` gets its word's, which a link has no need to spell out. */
function append(set: OwnSet, entries: readonly Entry[], at: number): OwnSet['items'] {
  const taken = new Set([...set.items.map(({ id }) => id), ...set.removed.keys()]);
  const [{ place }, times] = [blankItem(set), madeAt(at)];
  const items = entries.map((entry, index) => {
    const wanted = entry.id ?? wordId(entry.word ?? '');
    const id = taken.has(wanted) ? blankItem(set).id : wanted;
    taken.add(id);
    return Object.assign(withPhotoNumber(makeItem(id, entry), 1), { place: place + index, times });
  });
  if (items.length > MOST_SINGLES) itemBatches.put(...batchesOf(set, items));
  else setItems.put(...items.map((item) => ({ ...item, ...placeOf(set) })));
  return items;
}

/** Adds entries at the end, less those whose words the set has already. Gives how many it added. */
export function addItems(set: OwnSet, entries: readonly ItemFields[]): number {
  const words = new Set(set.items.map(({ word }) => word));
  const unknown = entries.filter(({ word }) => !words.has(word));
  return append(set, unknown, now()).length;
}

/** It is the current player's, and private. */
export function createSet(names: Names & { id?: string }, entries: readonly Entry[]): OwnSet {
  const [{ id = newId(), title, language }, at] = [names, now()];
  const head = { player: player.peek().id, id, title, language, times: madeAt(at) };
  const set = { id, title, language, head, items: [], removed: new Map() };
  setHeads.put(head);
  askForLastingStorage();
  return { ...set, items: append(set, entries, at) };
}

/**
 * For a set that Parlour makes for the player, anew each time. They may have added to it, such as a
 * voice, so a word that stays is left as it is, and the others go to Recently deleted.
 */
export async function remakeSet(
  names: Names & { id: string },
  entries: readonly ItemFields[],
): Promise<OwnSet> {
  const [{ head }, words] = [createSet(names, []), entries.map(({ word }) => word)];
  for (const word of words) setItems.restore(head.player, head.id, wordId(word ?? ''));
  const set = await withItems(head);
  for (const item of set.items) if (!words.includes(item.word)) removeItem(set, item);
  // A word that was deleted for good takes its id again, and so its marks.
  addItems({ ...set, removed: new Map() }, entries);
  return withItems(head);
}

/** Whoever sees a set may edit it, but only its owner may delete it or change who sees it. */
export function isOwner({ head }: InSet): boolean {
  return head.player === player.value.id;
}

export function editSet({ head }: InSet, changes: Partial<Names>): void {
  setHeads.update([head.player, head.id], (old, at) => old && withFields(old, changes, at));
}

export function shareSet({ head }: InSet, shared: boolean): void {
  setHeads.update([player.peek().id, head.id], (old, at) => old && withFields(old, { shared }, at));
}

/** Gives its key in Recently deleted. */
export function deleteSet({ head }: InSet): RecordKey {
  if (isOwner({ head })) setHeads.delete(head.player, head.id);
  return setHeads.keyOf(head.player, head.id);
}

/** Changes only these fields, so another tab's change to the rest stays. '' clears one. */
export function editItem(set: InSet, item: StoredItem, changes: ItemFields): void {
  const shown = { ...bareItem(item), ...placeOf(set) };
  const fields = Object.entries(changes).map(([name, text]) => [name, text || undefined] as const);
  setItems.update([shown.player, shown.set, item.id], (old, at) =>
    withFields(old ? byField(old, shown) : shown, Object.fromEntries(fields), at),
  );
}

/** Gives its key in Recently deleted. */
export function removeItem(set: InSet, item: StoredItem): RecordKey {
  // An item in a batch has no record of its own until it is edited.
  editItem(set, item, {});
  setItems.delete(set.head.player, set.head.id, item.id);
  return setItems.keyOf(set.head.player, set.head.id, item.id);
}

type Keep = (bytes: Uint8Array) => string;

/** For `allOrNothing`. The photo that the item had goes to Recently deleted. */
export function putPhoto(set: InSet, item: StoredItem, photo: ResizedPhoto, keep: Keep): void {
  const [id, bytes] = [newId(), keep(photo.whole)];
  const whole = { ...UNFRAMED, of: bytes.slice(0, 12), bytes };
  const cuts: Clip['cuts'] = [{ turns: 0, frame: photo.frame }];
  const clip = { ...whole, at: now(), cuts, bytes: keep(photo.card) };
  setMedia.picture.put({ ...placeOf(set), item: item.id, id, clip, wholes: [whole] });
  editItem(set, item, { picture: makeMediaRef({ kind: 'photo', id, number: 1 }) });
}

/** For `allOrNothing`. The recording that the item had goes to Recently deleted. */
export function putVoice(set: InSet, item: StoredItem, wav: Uint8Array, keep: Keep): void {
  const [id, clip] = [newId(), { ...UNFRAMED, bytes: keep(wav) }];
  setMedia.voice.put({ ...placeOf(set), item: item.id, id, clip, wholes: [] });
  editItem(set, item, { voice: makeMediaRef({ kind: 'voice', id }) });
}

/** Gives a photo the card that this cut makes of the `wholeBehind` it. False if storage refused. */
export function reframe(photo: StoredMedia, cut: Cut, card: Uint8Array): Promise<boolean> {
  const { whole } = wholeBehind(photo);
  const cuts = [...whole.cuts, cut] as Clip['cuts'];
  return allOrNothing((keep) => {
    const clip = { at: Math.max(now(), photo.clip.at + 1), of: whole.of, cuts, bytes: keep(card) };
    setMedia.picture.put({ ...photo, clip, wholes: [whole] });
  });
}
