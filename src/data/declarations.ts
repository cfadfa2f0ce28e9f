// What a kind of record declares, and what follows from that for one record.
import * as v from 'valibot';
import { checked } from './reads.ts';
import { contentOf, makeKey, storedSchema, valueOf } from './stored-record.ts';
import type { Fields, KeyPart, Merge, RecordKey, StoredRecord } from './stored-record.ts';

export interface Declaration<T = Fields, Key extends readonly (keyof T)[] = readonly (keyof T)[]> {
  /** Names this kind of record for ever, in the database and in backups. */
  readonly store: string;
  /** The fields that identify a record, its owner's id first. `all` takes any leading part. */
  readonly key: Key;
  readonly schema: v.GenericSchema<unknown, T>;
  /** One of `merges.ts`, or its own. Without it, the latest edit wins. */
  readonly merge?: Merge<T>;
  /** The kind that it is part of, whose key starts its own. It is deleted for good with that. */
  readonly belongsTo?: string;
  /** Deleting one puts it in Recently deleted, under this name. */
  readonly binName?: (value: T) => string;
  /** The names of the bytes that it keeps in storage. */
  readonly media?: (value: T) => readonly (string | undefined)[];
  /** Other keys to find it by, among its owner's. */
  readonly lookups?: (value: T) => readonly KeyPart[][];
  /** For a few small records that `current` has at once: the current player's, or everyone's. */
  readonly preloaded?: true | 'everyone';
  /** It stays on this device, outside the change feed. */
  readonly local?: true;
}

export type Stored = StoredRecord | undefined;

/** Every kind of record whose module has been loaded, by store. */
export const declarations = new Map<string, Declaration>();

export function kindOf([store]: readonly [string, ...unknown[]]): Declaration {
  const kind = declarations.get(store);
  if (!kind) throw new Error(`No record is declared as ${store}`);
  return kind;
}

export function keyOf(kind: Declaration, value: Fields): RecordKey {
  const parts = kind.key.map((name) => value[name]);
  return makeKey(kind.store, parts);
}

/** A value as a record that was edited at this time. */
export function recordOf(store: string, value: Fields, at: number): StoredRecord {
  return { key: keyOf(kindOf([store]), value), edits: [{ at, value }] };
}

export function hasPrefix(key: readonly unknown[], start: readonly unknown[]): boolean {
  return start.every((part, index) => part === key[index]);
}

/** Whether a kind is this one, or belongs to it at any depth. All belong to `players`. */
export function descendsFrom(store: string, ancestor: string): boolean {
  if (store === ancestor || ancestor === 'players') return true;
  const parent = declarations.get(store)?.belongsTo;
  return parent !== undefined && descendsFrom(parent, ancestor);
}

/** Whether a record is this one, or part of it. */
export function isWithin([store, ...parts]: RecordKey, [ancestor, ...start]: RecordKey): boolean {
  return hasPrefix(parts, start) && descendsFrom(store, ancestor);
}

/** A record has to be filed where its value says, or it could be read as someone else's. */
function schemaOf(kind: Declaration): v.GenericSchema<unknown, StoredRecord> {
  const isInPlace = ({ key, edits }: StoredRecord): boolean =>
    key.length === kind.key.length + 1 &&
    edits.every(({ value }) => hasPrefix(key, keyOf(kind, value)));
  return v.pipe(storedSchema(kind.schema), v.check(isInPlace));
}

const schemas = new WeakMap<Declaration, v.GenericSchema<unknown, StoredRecord>>();

/** The record if it is whole. Otherwise `undefined`, and it is set aside. */
export function checkedRecord(kind: Declaration, stored: unknown): Stored {
  const schema = schemas.get(kind) ?? schemaOf(kind);
  schemas.set(kind, schema);
  return checked('records', schema, stored);
}

/** The names of the bytes that a record keeps, in Recently deleted too. */
export function mediaOf({ key, edits }: StoredRecord): string[] {
  const { media } = kindOf(key);
  return edits.flatMap(({ value }) => media?.(value).filter((name) => name !== undefined) ?? []);
}

/** What the `lookups` index holds for a record. It is read without the record's declaration. */
export function lookupsOf(record: StoredRecord): KeyPart[][] {
  const [store, player] = record.key;
  const { merge, lookups, preloaded } = kindOf(record.key);
  const value = valueOf(record, merge);
  const own = value && lookups ? lookups(value) : [];
  return [
    ...own.map((parts) => [...makeKey(store, [player, ...parts])]),
    ...mediaOf(record).map((name) => ['$media', name]),
    ...(preloaded ? [preloaded === 'everyone' ? ['$preloaded'] : ['$preloaded', player]] : []),
    ...(!value && contentOf(record) ? [['$binned']] : []),
  ];
}
