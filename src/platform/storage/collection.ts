import type { GenericSchema } from 'valibot';
import type { StoreName } from './database.ts';
import { checked, read, readAll, stamped } from './records.ts';
import { persist } from './writes.ts';

interface Item {
  readonly id: string;
  readonly changedAt: number;
}

export interface Collection<T> {
  /** The latest to be changed first. */
  readonly all: () => Promise<T[]>;
  readonly get: (id: string) => Promise<T | undefined>;
  /** `null` deletes. */
  readonly set: (id: string, item: T | null) => void;
}

/** A store of things that people make. It goes on working where storage is full or refused. */
export function collection<T extends Item>(
  store: StoreName,
  schema: GenericSchema<unknown, T>,
): Collection<T> {
  const unsaved = new Map<string, T | null>();
  return {
    async all() {
      const stored = await readAll(store, schema);
      return [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()]
        .filter((item) => item !== null)
        .sort((a, b) => b.changedAt - a.changedAt);
    },
    async get(id) {
      if (unsaved.has(id)) return unsaved.get(id) ?? undefined;
      return checked(store, schema, await read((db) => db.get(store, id), undefined));
    },
    set(id, item) {
      unsaved.set(id, item);
      persist(`${store}/${id}`, async (db) => {
        await (item ? db.put(store, stamped(item)) : db.delete(store, id));
        if (unsaved.get(id) === item) unsaved.delete(id);
      });
    },
  };
}
