// Finds the sets that the current player may see, and their media. Every reading of a set is here.
import { byField, lastTimeOf } from '../../data/merges.ts';
import { RECOVERED } from '../../data/older/format-1.ts';
import { player, playerRecords, players } from '../../data/players.ts';
import { changedAt, contentOf, valueOf } from '../../data/stored-record.ts';
import { language } from '../../platform/messages.ts';
import { setsText as t } from '../../platform/texts.ts';
import { findBuiltIn } from './built-in.ts';
import { itemBatches, setHeads, setItems, setMedia, type SetHead } from './records.ts';
import { makeItem, storedMediaOf, withPhotoNumber, type Item, type ItemSet } from './set.ts';
import { mergeMedia, type StoredItem, type StoredMedia } from './stored-item.ts';

/** A set that someone made. */
export interface OwnSet extends ItemSet {
  readonly head: SetHead;
  readonly items: readonly (StoredItem & Item)[];
  /** When each of the items that have been removed was, by id. */
  readonly removed: ReadonlyMap<string, number>;
}

/** For `useRecords`: what a view of sets follows. */
export const SET_RECORDS = [setHeads, setItems, itemBatches, playerRecords];

/** Batches are large and seldom change, so typing in a long list does not read them again. */
const batchCache = new Map<string, { revision: number; items: Promise<StoredItem[]> }>();

function batchedItems({ player, id }: SetHead): Promise<StoredItem[]> {
  const [name, revision] = [`${player}/${id}`, itemBatches.revision.peek()];
  const cached = batchCache.get(name);
  if (cached?.revision === revision) return cached.items;
  const items = itemBatches.all(player, id).then((all) => all.flatMap(({ items }) => items));
  batchCache.set(name, { revision, items });
  return items;
}

/** Without its place in storage, and with its photo under the number that is stored. */
export function bareItem(item: StoredItem): StoredItem & Item {
  const { id, place, times, alias } = item;
  const bare = Object.assign(makeItem(id, item), { place, times }, alias ? { alias } : undefined);
  return withPhotoNumber(bare, 1);
}

/** In order, with the photos numbered from 1 as they now stand. */
function arranged(items: StoredItem[]): OwnSet['items'] {
  let count = 0;
  return (items as (StoredItem & Item)[])
    .sort((a, b) => a.place - b.place || (a.id < b.id ? -1 : 1))
    .map((one) =>
      one.picture?.startsWith('photo:') ? withPhotoNumber(one, Math.min(++count, 999)) : one,
    );
}

export async function withItems(head: SetHead): Promise<OwnSet> {
  const [singles, batched, [record]] = await Promise.all([
    setItems.stored(head.player, head.id),
    batchedItems(head),
    setHeads.stored(head.player, head.id),
  ]);
  const [byId, removed] = [new Map<string, StoredItem>(), new Map<string, number>()];
  const add = (item: StoredItem): unknown => {
    const other = byId.get(item.id);
    return byId.set(item.id, other ? byField(other, item) : item);
  };
  batched.forEach(add);
  for (const single of singles) {
    const [id, item, at] = [String(single.key[3]), valueOf(single, byField), changedAt(single)];
    // What went when the set was deleted for good may come again in a copy.
    const since = Math.max(record?.deletedAt ?? -1, lastTimeOf(byId.get(id) ?? { times: {} }) - 1);
    if (item) add(bareItem(item));
    else if (at > since) removed.set(id, at);
    if (removed.has(id)) byId.delete(id);
  }
  return {
    id: head.id,
    title: head.title.trim() || t(head.id === RECOVERED ? 'recovered' : 'untitled'),
    language: head.language || language.peek(),
    items: arranged([...byId.values()]),
    head,
    removed,
  };
}

/** The player's own and the shared ones, the latest first. Of two with one id, their own. */
export async function visibleHeads(): Promise<SetHead[]> {
  const all = await setHeads.all();
  const isHere = (id: string): boolean => players.peek().some((one) => one.id === id);
  const own = all.filter((head) => head.player === player.peek().id);
  const shared = all.filter((head) => head.shared && isHere(head.player));
  const byId = new Map([...shared, ...own].map((head) => [head.id, head]));
  return [...byId.values()].sort((a, b) => lastTimeOf(b) - lastTimeOf(a));
}

/** A set that someone made, by its id here or the one that it travels under. */
export async function readSet(id: string): Promise<OwnSet | undefined> {
  const heads = await visibleHeads();
  const head = heads.find((one) => one.id === id) ?? heads.find(({ alias }) => alias === id);
  return head && withItems(head);
}

export async function listSets(): Promise<OwnSet[]> {
  return Promise.all((await visibleHeads()).map(withItems));
}

/** Any set, with its names in the interface's language. */
export async function findSet(id: string): Promise<ItemSet | undefined> {
  return (await findBuiltIn(id)) ?? readSet(id);
}

export interface FoundMedia {
  readonly media: StoredMedia;
  readonly item: Item;
  readonly set: OwnSet;
}

/** The photos and voices of those sets' items, by id. There is no other way to them. */
export async function visibleMedia(): Promise<Map<string, FoundMedia>> {
  const stored = await Promise.all([setMedia.picture.stored(), setMedia.voice.stored()]);
  // One that is in the bin is on its way out of it, if its item names it again.
  const all = stored.flat().flatMap((record) => contentOf(record, mergeMedia) ?? []);
  const found = new Map<string, FoundMedia>();
  for (const head of await visibleHeads()) {
    const held = all.filter((one) => one.player === head.player && one.set === head.id);
    const set = held.length > 0 ? await withItems(head) : undefined;
    for (const media of held) {
      const item = set?.items.find(({ id }) => id === media.item);
      const isNamed = set && item && storedMediaOf(item).includes(media.id);
      // A set that was made of another's items has only copies of its cards.
      if (isNamed && !found.get(media.id)?.media.wholes.length) {
        found.set(media.id, { media, item, set });
      }
    }
  }
  return found;
}
