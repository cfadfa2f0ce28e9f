// Finds sets: people's own, and the built-in ones.
import { language } from '../../platform/messages.ts';
import { player } from '../../data/players.ts';
import { setsText as t } from '../../platform/texts.ts';
import { findBuiltIn } from './built-in.ts';
import { RECOVERED } from './format-1.ts';
import { itemBatches, setHeads, setItems, type SetHead } from './records.ts';
import { makeMediaRef, parseMediaRef, type ItemSet } from './set.ts';
import type { StoredItem } from './stored-item.ts';

/** A set that someone made. */
export interface OwnSet extends ItemSet {
  readonly editedAt: number;
  readonly items: readonly StoredItem[];
}

/** For `useRecords`: what a view of sets follows. */
export const SET_RECORDS = [setHeads, setItems, itemBatches];

/** Batches are large and seldom change, so typing in a long list does not read them again. */
const batchCache = new Map<string, { revision: number; items: Promise<StoredItem[]> }>();

function batchedItems(set: string): Promise<StoredItem[]> {
  const revision = itemBatches.revision.peek();
  const cached = batchCache.get(set);
  if (cached?.revision === revision) return cached.items;
  const items = itemBatches.all(set).then((batches) => batches.flatMap((batch) => batch.items));
  batchCache.set(set, { revision, items });
  return items;
}

/** Numbers the photos from 1, as they now stand. */
function numbered(items: StoredItem[]): StoredItem[] {
  let count = 0;
  return items.map((item) => {
    const media = item.picture?.startsWith('photo:') ? parseMediaRef(item.picture) : undefined;
    if (media?.kind !== 'photo') return item;
    return { ...item, picture: makeMediaRef({ ...media, number: Math.min(++count, 999) }) };
  });
}

async function withItems(head: SetHead): Promise<OwnSet> {
  const [singles, batched] = await Promise.all([setItems.all(head.id), batchedItems(head.id)]);
  const byId = new Map(batched.map((item) => [item.id, item]));
  for (const item of singles) {
    if (item.removed) byId.delete(item.id);
    else byId.set(item.id, item);
  }
  const items = [...byId.values()].sort((a, b) => a.place - b.place || (a.id < b.id ? -1 : 1));
  return {
    ...head,
    title: head.title.trim() || t(head.id === RECOVERED ? 'recovered' : 'untitled'),
    language: head.language || language.peek(),
    items: numbered(items),
  };
}

export function isVisible({ owner }: Pick<ItemSet, 'owner'>): boolean {
  return owner === undefined || owner === player.peek().id;
}

/** A stored set, whoever owns it. */
export async function readSet(id: string): Promise<OwnSet | undefined> {
  const head = await setHeads.get(id);
  return head && withItems(head);
}

/** The sets that people made and this player may see, the latest first. */
export async function listSets(): Promise<OwnSet[]> {
  const heads = await setHeads.all();
  const visible = heads.filter(isVisible).sort((a, b) => b.editedAt - a.editedAt);
  return Promise.all(visible.map(withItems));
}

/** Any set that this player may see, with its names in the interface's language. */
export async function findSet(id: string): Promise<ItemSet | undefined> {
  const set = (await findBuiltIn(id)) ?? (await readSet(id));
  return set && isVisible(set) ? set : undefined;
}
