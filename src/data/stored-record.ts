// What is stored of one declared record, and how two copies of it merge. All of it is pure.
import * as v from 'valibot';

export type KeyPart = string | number;

/** A store's name, and then the values of the record's key fields. */
export type RecordKey = [store: string, ...parts: KeyPart[]];

/** Combines two values of one record. It must give the same in any order, any number of times. */
export type Merge<T> = (one: T, other: T) => T;

export interface Edit<T> {
  readonly at: number;
  readonly value: T;
}

export interface StoredRecord<T = unknown> {
  readonly key: RecordKey;
  /** The key of the record that it belongs to, such as `['players', id]`. */
  readonly parent?: RecordKey | undefined;
  /** Edits up to this time are deleted. With no edit after it, the record is a tombstone. */
  readonly deletedAt?: number | undefined;
  /**
   * Oldest first, and usually one. Three stars and then two are both kept, because a deletion that
   * fell between them may yet arrive from another device.
   */
  readonly edits: readonly Edit<T>[];
}

const keySchema = v.tupleWithRest([v.string()], v.union([v.string(), v.number()]));

export function storedSchema<T>(
  value: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, StoredRecord<T>> {
  return v.object({
    key: keySchema,
    parent: v.optional(keySchema),
    deletedAt: v.optional(v.number()),
    edits: v.array(v.object({ at: v.number(), value })),
  });
}

/** JSON with sorted keys, and with bytes as their length, for telling values apart. */
function outline(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) => {
    if (part instanceof Uint8Array) return part.length;
    if (!part || typeof part !== 'object' || Array.isArray(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** A merge that keeps the record with the greater number in this field. */
export function higher<Field extends string>(field: Field) {
  return <T extends Readonly<Record<Field, number>>>(one: T, other: T): T =>
    (one[field] - other[field] || byOutline(one, other)) > 0 ? one : other;
}

function byOutline(one: unknown, other: unknown): number {
  return outline(one) > outline(other) ? 1 : -1;
}

/** When the record was last edited or deleted. */
export function changedAt(record: StoredRecord | undefined): number {
  return record?.edits.at(-1)?.at ?? record?.deletedAt ?? 0;
}

/** The record's value, or `undefined` for a tombstone. Without `merge`, the latest edit wins. */
export function valueOf<T>(record: StoredRecord<T> | undefined, merge?: Merge<T>): T | undefined {
  const values = record?.edits.map(({ value }) => value) ?? [];
  return merge && values.length > 0 ? values.reduce((a, b) => merge(a, b)) : values.at(-1);
}

/** Drops each edit that adds nothing to those after it. */
function withoutOutdone<T>(edits: readonly Edit<T>[], merge: Merge<T>): Edit<T>[] {
  const kept: Edit<T>[] = [];
  let later: T | undefined;
  for (const edit of [...edits].reverse()) {
    const merged = later === undefined ? edit.value : merge(edit.value, later);
    if (later === undefined || outline(merged) !== outline(later)) kept.unshift(edit);
    later = merged;
  }
  return kept;
}

/** Two copies of a record as one: the same in any order, and any number of times. */
export function mergeRecords<T>(
  one: StoredRecord<T> | undefined,
  other: StoredRecord<T>,
  merge?: Merge<T>,
): StoredRecord<T> {
  const deletedAt = Math.max(one?.deletedAt ?? -1, other.deletedAt ?? -1);
  const edits = [...(one?.edits ?? []), ...other.edits]
    .filter(({ at }) => at > deletedAt)
    .sort((a, b) => a.at - b.at || byOutline(a.value, b.value));
  const latest = edits.at(-1);
  const owned = [one, other].find((side) => (latest ? side?.edits.includes(latest) : side?.parent));
  return {
    key: other.key,
    // The latest edit says whose it is, and a tombstone stays with the owner that it had.
    parent: owned?.parent,
    deletedAt: deletedAt < 0 ? undefined : deletedAt,
    edits: merge ? withoutOutdone(edits, merge) : edits.slice(-1),
  };
}
