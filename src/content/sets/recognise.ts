// Finds the set that an arriving copy is a copy of.
import { byField, lastTimeOf } from '../../data/merges.ts';
import { player } from '../../data/players.ts';
import { contentOf } from '../../data/stored-record.ts';
import { travellingId, type SetCopy } from './encoding.ts';
import { listSets, readSet, withItems, type OwnSet } from './library.ts';
import { setHeads } from './records.ts';
import { contentId, isContentId } from './released.ts';

/** Of its name and language, and with most of its words. */
function resembles(set: OwnSet, copy: SetCopy): boolean {
  if (set.title !== copy.title || set.language !== copy.language) return false;
  const words = new Set(copy.items.flatMap(({ word }) => word ?? []));
  return set.items.filter(({ word = '' }) => words.has(word)).length > set.items.length / 2;
}

/** A link of format 1 held no ids, so a set from one has others than its sender's. */
async function fromLinkWithoutIds(copy: SetCopy): Promise<OwnSet | undefined> {
  const [only, other] = (await listSets()).filter(
    (set) => isContentId(set.id) && !set.head.alias && resembles(set, copy),
  );
  return other ? undefined : only;
}

/** The sender's own set, say, if a link of format 1 holds just what it does. */
export async function setWithContentOf(copy: SetCopy): Promise<OwnSet | undefined> {
  const isEdited = [copy, ...copy.items].some(lastTimeOf) || Object.keys(copy.removed).length > 0;
  if (isEdited || !isContentId(copy.id)) return undefined;
  const all = await listSets();
  const isSame = (set: OwnSet): boolean => set.title === copy.title && contentId(set) === copy.id;
  return all.find(({ id }) => id === copy.id) ?? all.find(isSame);
}

/** One that the player can see, or else their own in Recently deleted. */
export async function setOfCopy(copy: SetCopy): Promise<OwnSet | undefined> {
  const visible = await readSet(copy.id);
  if (visible) return visible;
  const own = await setHeads.stored(player.peek().id);
  const heads = own.flatMap((record) => contentOf(record, byField) ?? []);
  const head = heads.find((one) => travellingId({ ...one, head: one, items: [] }) === copy.id);
  if (head) return withItems(head);
  return isContentId(copy.id) ? undefined : fromLinkWithoutIds(copy);
}

/** A copy under the ids that it has here. Those that it came with become aliases. */
export function underOwnIds(copy: SetCopy, own: OwnSet): SetCopy {
  if (own.id === copy.id) return copy;
  const ids = new Map(own.items.map(({ id, alias = id }) => [alias, id]));
  const arriving = new Set(copy.items.map(({ id }) => id));
  const unmatched = own.items.filter(({ id, alias }) => !alias && !arriving.has(id));
  const byWord = new Map(unmatched.map(({ id, word, picture }) => [word ?? picture, id]));
  const items = copy.items.map((item) => {
    const id = ids.get(item.id) ?? byWord.get(item.word ?? item.picture) ?? item.id;
    byWord.delete(item.word ?? item.picture);
    return id === item.id ? item : { ...item, id, alias: item.id };
  });
  const removed = Object.entries(copy.removed).map(([id, at]) => [ids.get(id) ?? id, at] as const);
  return { ...copy, items, removed: Object.fromEntries(removed) };
}
