import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { WordList } from '../../content/lists/list.ts';
import { collection } from '../../platform/storage/collection.ts';

const listSchema = v.object({
  id: v.string(),
  title: v.string(),
  language: v.string(),
  words: v.pipe(v.array(v.object({ word: v.string(), hint: v.string() })), v.minLength(1)),
  changedAt: v.optional(v.number(), 0),
});

export type StoredList = v.InferOutput<typeof listSchema>;

const lists = collection<StoredList>('lists', listSchema);

/** Counts this page's changes, for views to follow. */
export const listChanges = signal(0);

export const allLists = lists.all;
export const listCalled = lists.get;

function write(id: string, list: StoredList | null): void {
  lists.set(id, list);
  listChanges.value++;
}

export function saveList({ id, title, language, words }: WordList, changedAt = Date.now()): void {
  write(id, { id, title, language, words: [...words], changedAt });
}

export function deleteList(id: string): void {
  write(id, null);
}
