// What a kind of record declares, and the writes that follow from it.
import type { GenericSchema } from 'valibot';
import { checked, stamped } from './reads.ts';
import {
  mergeRecords,
  storedSchema,
  valueOf,
  type KeyPart,
  type Merge,
  type RecordKey,
  type StoredRecord,
} from './stored-record.ts';
import type { Writing } from './database.ts';

/** The stores of format 1 whose contents are now declared records. */
export const FORMAT_1_STORES = ['players', 'settings', 'lists', 'decks', 'photos'] as const;
export type Format1Store = (typeof FORMAT_1_STORES)[number];

/**
 * Turns one old record into any number of new ones. It is pure, and throws if the old one is
 * damaged. `others` gives the old records of another store that came with it.
 */
export type Migration<T> = (
  old: unknown,
  others: (store: Exclude<Format1Store, 'photos'>) => readonly unknown[],
) => readonly T[];

export interface Declaration<T, Fields extends readonly (keyof T)[] = readonly (keyof T)[]> {
  /** Names this kind of record for ever, in the database and in backups. */
  readonly store: string;
  /** The fields that identify a record. `all` takes any leading part of them. */
  readonly key: Fields;
  readonly schema: GenericSchema<unknown, T>;
  /** Such as `higher('stars')`. Without it, the latest edit wins. */
  readonly merge?: Merge<T>;
  /**
   * Whether a deletion is remembered. `true`: it travels in backups, and no older copy undoes it.
   * `'local'`: other tabs cannot write under it, but restoring a backup brings it back.
   */
  readonly tombstones?: true | 'local';
  /**
   * The field that holds its owner's id: by default `player`. It is deleted with its owner, and
   * goes into a player's backup with them.
   */
  readonly belongsTo?: { readonly store: string; readonly field: keyof T };
  /** Read along with its player, so that `current` has it at once. For a few small records. */
  readonly preloaded?: true;
  /** `false` keeps it on this device only. */
  readonly backup?: false;
  /** By the format, and then the store, that old records come from. */
  readonly migrations?: { readonly 1?: Partial<Record<Format1Store, Migration<NoInfer<T>>>> };
}

export type Fields = Readonly<Record<string, unknown>>;

export type Stored = StoredRecord<Fields> | undefined;

export interface Change {
  readonly key: RecordKey;
  /** The edit or deletion to merge into the stored record, if there is any to make. */
  readonly make: (stored: Stored) => Stored;
}

/** Every kind of record whose module has been loaded, by store. */
export const declarations = new Map<string, Declaration<Fields>>();

/** Stands for the player of a preloaded record that has no owner. */
export const EVERYONE = '';

export function kindOf([store]: RecordKey): Declaration<Fields> {
  const kind = declarations.get(store);
  if (!kind) throw new Error(`No record is declared as ${store}`);
  return kind;
}

function depthOf(kind: Declaration<Fields> | undefined): number {
  if (!kind || kind.store === 'players') return 0;
  return 1 + depthOf(declarations.get(ownerOf(kind).store));
}

/** Every declaration, each after the one that it belongs to. */
export function ownersFirst(): Declaration<Fields>[] {
  return [...declarations.values()].sort((a, b) => depthOf(a) - depthOf(b));
}

export function ownerOf({ belongsTo }: Declaration<Fields>): { store: string; field: string } {
  return belongsTo ?? { store: 'players', field: 'player' };
}

/** A value as a record that was edited at this time. */
export function recordOf(
  kind: Declaration<Fields>,
  value: Fields,
  at: number,
): StoredRecord<Fields> {
  const { store, field } = ownerOf(kind);
  const owner = value[field];
  return {
    key: [kind.store, ...kind.key.map((name) => value[name] as KeyPart)],
    parent: typeof owner === 'string' ? [store, owner] : undefined,
    edits: [{ at, value }],
  };
}

const storedSchemas = new WeakMap<object, GenericSchema<unknown, StoredRecord<Fields>>>();

/** The record if it is whole. Otherwise `undefined`, and it is set aside. */
export function checkedRecord(kind: Declaration<Fields>, stored: unknown): Stored {
  const schema = storedSchemas.get(kind) ?? storedSchema(kind.schema);
  storedSchemas.set(kind, schema);
  return checked('records', schema, stored);
}

export async function isDeleted(writing: Writing, key: RecordKey): Promise<boolean> {
  const stored = (await writing.objectStore('records').get(key)) as StoredRecord | undefined;
  return stored?.edits?.length === 0;
}

/** Removes all that belongs to a record, leaving no tombstones. Gives the keys that it removed. */
async function removeChildren(writing: Writing, parent: RecordKey): Promise<RecordKey[]> {
  const records = writing.objectStore('records');
  const children = (await records.index('parent').getAllKeys(parent)) as RecordKey[];
  const removals = children.map(async (child) => {
    await records.delete(child);
    return [child, ...(await removeChildren(writing, child))];
  });
  return (await Promise.all(removals)).flat();
}

/**
 * Merges what `make` makes into the stored record, unless its owner has been deleted. Gives the
 * keys that were touched.
 */
export async function writeRecord(
  writing: Writing,
  key: RecordKey,
  make: Change['make'],
  { evenIfOrphaned = false } = {},
): Promise<RecordKey[]> {
  const kind = kindOf(key);
  const records = writing.objectStore('records');
  const stored = checkedRecord(kind, await records.get(key));
  const arriving = make(stored);
  if (!arriving) return [];
  if (arriving.parent && !evenIfOrphaned && (await isDeleted(writing, arriving.parent))) return [];
  const merged = mergeRecords(stored, arriving, kind.merge);
  const deleted = valueOf(merged) === undefined;
  // The `preloaded` index finds these without their declarations, which may not be loaded yet.
  const preloaded = kind.preloaded && (merged.parent?.[1] ?? EVERYONE);
  if (deleted && !kind.tombstones) await records.delete(key);
  else await records.put(stamped({ ...merged, preloaded }));
  return [key, ...(deleted ? await removeChildren(writing, key) : [])];
}

const WRITES_AT_ONCE = 500;

/** Makes changes in order. Those to different records of one kind do not wait for each other. */
export async function writeRecords(
  writing: Writing,
  changes: readonly Change[],
): Promise<RecordKey[]> {
  const touched: RecordKey[][] = [];
  const running = new Map<string, Promise<RecordKey[]>>();
  let store = '';
  for (const { key, make } of changes) {
    const name = JSON.stringify(key);
    if (key[0] !== store || running.has(name) || running.size >= WRITES_AT_ONCE) {
      touched.push(...(await Promise.all(running.values())));
      running.clear();
    }
    [store] = key;
    running.set(name, writeRecord(writing, key, make));
  }
  return [...touched, ...(await Promise.all(running.values()))].flat();
}
