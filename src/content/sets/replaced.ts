// How the replaced parts of a set get into Recently deleted, and back to their items.
import { now } from '../../data/clock.ts';
import { recordOf } from '../../data/declarations.ts';
import { arrivalOf, type Door } from '../../data/door.ts';
import { timedWrite } from '../../data/live-records.ts';
import { byField, madeAt, withFields } from '../../data/merges.ts';
import { changedAt, contentOf, isLive, makeKey, renewed } from '../../data/stored-record.ts';
import type { StoredRecord } from '../../data/stored-record.ts';
import { fingerprint } from '../../engine/hash.ts';
import { makeMediaRef, storedMediaId, type ItemFields, type MediaField } from './set.ts';
import { mergeMedia, type StoredItem, type StoredMedia, type Version } from './stored-item.ts';

/** The `item` is '' for the set's own texts. */
type Place = Pick<Version, 'player' | 'set' | 'item'>;

const TEXTS = ['title', 'word', 'hint', 'section', 'talk', 'picture'] as const;

type Texts = ItemFields & { readonly title?: string };

/** The record that keeps something replaced in Recently deleted. */
export function binnedVersion(
  { player, set, item }: Place,
  { texts = {}, card }: Partial<Pick<Version, 'texts' | 'card'>>,
): StoredRecord {
  const [at, id] = [now(), fingerprint([texts, card])];
  return { ...recordOf('set-versions', { player, set, item, id, texts, card }, at), binnedAt: at };
}

/** Keeps the texts that a change replaces, if it replaces any. A photo has a record of its own. */
export function replacedTexts(place: Place, before: Texts, after: Texts): StoredRecord[] {
  const texts = TEXTS.flatMap((name) => {
    const text = before[name];
    const isPhoto = name === 'picture' && storedMediaId(text);
    return text && text !== after[name] && !isPhoto ? [[name, text] as const] : [];
  });
  return texts.length > 0 ? [binnedVersion(place, { texts: Object.fromEntries(texts) })] : [];
}

/** Changes an item as a new edit, which outlasts its removal in any copy. It is made if it is gone. */
async function change(door: Door, place: Place, changes: Texts): Promise<void> {
  const { player, set, item: id } = place;
  const key = id ? makeKey('set-items', [player, set, id]) : makeKey('sets', [player, set]);
  const stored = (await door.get(key)) as StoredRecord<StoredItem> | undefined;
  const blank = { player, set, id, place: now(), times: madeAt(0) };
  const old: StoredItem = contentOf(stored, byField) ?? blank;
  const write = timedWrite(key, (_, at) => {
    const edited = withFields(old, changes, at);
    return recordOf(key[0], { ...edited, times: { ...edited.times, kept: at } }, at);
  });
  await door.write([write, ...replacedTexts(place, old, { ...old, ...changes }).map(arrivalOf)]);
}

export function keepItem(item: StoredItem & Omit<Place, 'item'>, door: Door): Promise<void> {
  return change(door, { ...item, item: item.id }, {});
}

export function restoreMedia(media: StoredMedia, door: Door, field: MediaField): Promise<void> {
  const { id } = media;
  const ref = field === 'voice' ? ({ kind: 'voice', id } as const) : undefined;
  return change(door, media, { [field]: makeMediaRef(ref ?? { kind: 'photo', id, number: 1 }) });
}

async function restoreCard(door: Door, place: Place, card: Version['card'] & {}): Promise<void> {
  const { player, set, item } = place;
  const key = makeKey('set-photos', [player, set, item, card.photo]);
  const old = contentOf((await door.get(key)) as StoredRecord<StoredMedia> | undefined, mergeMedia);
  const photo = { player, set, item, id: card.photo, clip: card.clip, wholes: [] };
  await door.write([
    timedWrite(key, (_, at) => recordOf(key[0], { ...photo, clip: { ...card.clip, at } }, at)),
    ...(old ? [arrivalOf(binnedVersion(place, { card: { ...card, clip: old.clip } }))] : []),
  ]);
  await restoreMedia(photo, door, 'picture');
}

/** It changes places with what replaced it. */
export async function restoreVersion(version: Version, door: Door): Promise<void> {
  const { player, set, item, id, texts, card } = version;
  const key = makeKey('set-versions', [player, set, item, id]);
  await door.write([timedWrite(key, (_, at) => ({ key, deletedAt: at, edits: [] }))]);
  await (card ? restoreCard(door, version, card) : change(door, version, texts));
}

/** A photo or voice is in Recently deleted for just as long as its item names another, or none. */
export async function binUnnamed(door: Door, store: string, field: MediaField): Promise<void> {
  const held = (await door.under([store])).filter(({ edits }) => edits.length > 0);
  const settle = async (record: StoredRecord): Promise<StoredRecord[]> => {
    const { key } = record;
    const stored = await door.get(makeKey('set-items', key.slice(1, 4)));
    const item = contentOf(stored as StoredRecord<StoredItem> | undefined, byField);
    const isNamed = storedMediaId(item?.[field]) === key[4];
    if (isNamed === isLive(record)) return [];
    if (isNamed) return [renewed(record as StoredRecord<StoredMedia>, mergeMedia)];
    return [{ key, binnedAt: Math.max(changedAt(record), changedAt(stored)), edits: [] }];
  };
  await door.write((await Promise.all(held.map(settle))).flat().map(arrivalOf));
}
