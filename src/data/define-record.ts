// Declared records: reading, changing and following them. Declare each in a file `records.ts`,
// which is how the change feed finds it.
import { computed, type ReadonlySignal } from '@preact/signals';
import { keysUnder } from './database.ts';
import { declarations, keyOf, recordOf, type Declaration } from './declarations.ts';
import type { Hooks, Write } from './door.ts';
import { preloaded, submit, timedWrite, unsavedUnder, withWrites } from './live-records.ts';
import { read } from './reads.ts';
import { revisionOf } from './revisions.ts';
import type { Rows } from './rows.ts';
import { makeKey, renewed, tombstoneOf, valueOf } from './stored-record.ts';
import type { Fields, KeyPart, RecordKey, StoredRecord } from './stored-record.ts';

export { currentPlayerId } from './live-records.ts';

type KeyOf<T, Names extends readonly (keyof T)[]> = {
  -readonly [Index in keyof Names]: T[Names[Index]];
};

interface Reader<T, Key extends readonly unknown[]> {
  readonly get: (...key: Key) => Promise<T | undefined>;
  /** Those whose key starts with these parts, in the order of their keys. */
  readonly all: (...start: Partial<Key>) => Promise<T[]>;
}

/** One kind of record. Changes show at once, and are stored without making the player wait. */
export interface Records<T, Key extends readonly unknown[]> extends Reader<T, Key> {
  /** As `all`, but as they are stored: with their times, and with those that are deleted. */
  readonly stored: (...start: Partial<Key>) => Promise<StoredRecord<T>[]>;
  /** Reads inside a transaction. `lookUp` takes the start of one of the declared `lookups`. */
  readonly in: (rows: Rows) => Reader<T, Key> & {
    readonly lookUp: (player: string, ...start: KeyPart[]) => Promise<T[]>;
  };
  readonly keyOf: (...key: Key) => RecordKey;
  /** The values of those among these that are of this kind, and not deleted. */
  readonly valuesOf: (records: readonly StoredRecord<unknown>[]) => T[];
  /** Merges each with what is stored. */
  readonly put: (...values: readonly T[]) => void;
  /** Edits the value that is stored at the time of writing. `edit` is pure, and may run again. */
  readonly update: (key: Key, edit: (old: T | undefined, at: number) => T | undefined) => void;
  /** A person's deletion. A kind with a `binName` goes to Recently deleted. */
  readonly delete: (...key: Key) => void;
  /** Undoes `delete`, for a kind with a `binName` and no parts. Others need `restoreFromBin`. */
  readonly restore: (...key: Key) => void;
  /** Deletes for good only what this device has seen of it, as tidying up must. */
  readonly discard: (...key: Key) => void;
  /** Goes up at each change, in this tab or another. A view that reads it is drawn again. */
  readonly revision: ReadonlySignal<number>;
  /** For a `preloaded` kind. */
  readonly current: ReadonlySignal<readonly T[]>;
}

export function defineRecord<T extends object, const Names extends readonly (keyof T)[]>(
  declaration: Declaration<T, Names> & Hooks<T>,
): Records<T, KeyOf<T, Names>> {
  const kind = declaration as unknown as Declaration;
  const { store } = kind;
  declarations.set(store, kind);
  const keyFrom = (...parts: readonly unknown[]): RecordKey => makeKey(store, parts);
  const valuesOf = (records: readonly (StoredRecord<unknown> | undefined)[]): T[] =>
    records.flatMap((record) =>
      record?.key[0] === store ? ((valueOf(record as StoredRecord, kind.merge) as T) ?? []) : [],
    );
  const edit = (value: Fields): Write =>
    timedWrite(keyOf(kind, value), (_, at) => recordOf(store, value, at));

  async function stored(...parts: readonly unknown[]): Promise<StoredRecord[]> {
    const start = keyFrom(...parts);
    const rows = await read((db) => db.getAll('rows', keysUnder(...start)), []);
    return withWrites(kind, rows, unsavedUnder(start));
  }

  const ownPreloaded = computed(() => preloaded.value.stores[store]);
  return {
    all: async (...start) => valuesOf(await stored(...start)),
    get: async (...key) => valuesOf(await stored(...key))[0],
    stored: stored as Records<T, KeyOf<T, Names>>['stored'],
    in: (rows) => ({
      all: async (...start) => valuesOf(await rows.under(keyFrom(...start))),
      get: async (...key) => valuesOf([await rows.get(keyFrom(...key))])[0],
      lookUp: async (...start) => valuesOf(await rows.lookUp(keyFrom(...start))),
    }),
    keyOf: keyFrom,
    valuesOf,
    put: (...values) => submit((values as readonly Fields[]).map(edit)),
    update(parts, change) {
      const write = timedWrite(keyFrom(...parts), (old, at) => {
        const value = change(valuesOf([old])[0], at);
        return value && recordOf(store, value as Fields, at);
      });
      submit([write]);
    },
    delete(...parts) {
      const [key, how] = [keyFrom(...parts), kind.binName ? 'binnedAt' : 'deletedAt'];
      submit([timedWrite(key, (_, at) => ({ key, [how]: at, edits: [] }))]);
    },
    restore: (...parts) =>
      submit([{ key: keyFrom(...parts), make: (old) => old && renewed(old, kind.merge) }]),
    discard: (...parts) =>
      submit([{ key: keyFrom(...parts), make: (old) => old && tombstoneOf(old) }]),
    revision: revisionOf(store),
    current: computed(() => valuesOf(withWrites(kind, ownPreloaded.value ?? [], []))),
  };
}
