import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { WordList } from '../../content/lists/list.ts';
import { checked, read, readAll, stamped } from '../../platform/storage/records.ts';
import { persist } from '../../platform/storage/writes.ts';

const listSchema = v.object({
  id: v.string(),
  title: v.string(),
  language: v.string(),
  words: v.pipe(v.array(v.object({ word: v.string(), hint: v.string() })), v.minLength(1)),
  changedAt: v.optional(v.number(), 0),
});

export type StoredList = v.InferOutput<typeof listSchema>;

/** Changes not yet stored, so that lists work where storage is full or refused. `null` is deleted. */
const unsaved = new Map<string, StoredList | null>();

/** Counts this page's changes, for views to follow. */
export const listChanges = signal(0);

export async function allLists(): Promise<StoredList[]> {
  const stored = await readAll('lists', listSchema);
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()]
    .filter((list) => list !== null)
    .sort((a, b) => b.changedAt - a.changedAt);
}

export async function listCalled(id: string): Promise<StoredList | undefined> {
  if (unsaved.has(id)) return unsaved.get(id) ?? undefined;
  return checked('lists', listSchema, await read((db) => db.get('lists', id), undefined));
}

function write(id: string, list: StoredList | null): void {
  unsaved.set(id, list);
  persist(`lists/${id}`, async (db) => {
    await (list ? db.put('lists', stamped(list)) : db.delete('lists', id));
    if (unsaved.get(id) === list) unsaved.delete(id);
  });
  listChanges.value++;
}

export function saveList({ id, title, language, words }: WordList, changedAt = Date.now()): void {
  write(id, { id, title, language, words: [...words], changedAt });
}

export function deleteList(id: string): void {
  write(id, null);
}
