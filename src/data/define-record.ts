// Declared records: reading, changing and following them. Declare each in a file `records.ts`,
// which is how backup, restore and migration find it.
import { batch, computed, type ReadonlySignal } from '@preact/signals';
import { keysUnder } from './database.ts';
import {
  declarations,
  recordOf,
  type Declaration,
  type Fields,
  type Stored,
} from './declarations.ts';
import { preloaded, revisionOf, submitEdit, unsavedUnder, withChanges } from './live-records.ts';
import { read } from './reads.ts';
import { valueOf, type KeyPart, type RecordKey } from './stored-record.ts';

export { allOrNothing, currentPlayerId, now } from './live-records.ts';
export { higher } from './stored-record.ts';

type KeyOf<T, Names extends readonly (keyof T)[]> = {
  -readonly [Index in keyof Names]: T[Names[Index]];
};

/** One kind of record. Changes show at once, and are stored without making the player wait. */
export interface Records<T, Key extends readonly unknown[]> {
  readonly get: (...key: Key) => Promise<T | undefined>;
  /** Those whose key starts with these parts, in the order of their keys. */
  readonly all: (...start: Partial<Key>) => Promise<T[]>;
  /** Merges each with what is stored. */
  readonly put: (...values: readonly T[]) => void;
  /** Edits the value that is stored at the time of writing. `edit` is pure, and may run again. */
  readonly update: (key: Key, edit: (old: T | undefined) => T | undefined) => void;
  /** Also deletes whatever belongs to it. */
  readonly delete: (...key: Key) => void;
  /** Goes up at each change, in this tab or another. A view that reads it is drawn again. */
  readonly revision: ReadonlySignal<number>;
  /** For a `preloaded` kind: the current player's records, and those of no player. */
  readonly current: ReadonlySignal<readonly T[]>;
}

export function defineRecord<T extends object, const Names extends readonly (keyof T)[]>(
  declaration: Declaration<T, Names>,
): Records<T, KeyOf<T, Names>> {
  const kind = declaration as unknown as Declaration<Fields>;
  declarations.set(kind.store, kind);
  const keyFrom = (parts: readonly unknown[]): RecordKey => [kind.store, ...(parts as KeyPart[])];
  const valuesOf = (records: readonly Stored[]): T[] =>
    records.flatMap((record) => (valueOf(record, kind.merge) as T | undefined) ?? []);

  async function all(...parts: readonly unknown[]): Promise<T[]> {
    const start = keyFrom(parts);
    const stored = await read((db) => db.getAll('records', keysUnder(...start)), []);
    return valuesOf(withChanges(kind, stored, unsavedUnder(start)));
  }

  const ownPreloaded = computed(() => preloaded.value.stores[kind.store]);
  return {
    all,
    get: async (...key) => (await all(...key))[0],
    put: (...values) =>
      batch(() => {
        for (const value of values as readonly Fields[]) {
          submitEdit(recordOf(kind, value, 0).key, (_, at) => recordOf(kind, value, at));
        }
      }),
    update: (parts, edit) =>
      submitEdit(keyFrom(parts), (stored, at) => {
        const value = edit(valuesOf([stored])[0]);
        return value && recordOf(kind, value as Fields, at);
      }),
    delete: (...parts) => {
      const key = keyFrom(parts);
      submitEdit(key, (_, deletedAt) => ({ key, deletedAt, edits: [] }));
    },
    revision: revisionOf(kind.store),
    current: computed(() => valuesOf(withChanges(kind, ownPreloaded.value ?? [], []))),
  };
}
