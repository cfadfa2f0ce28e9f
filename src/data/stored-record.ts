// What is stored of one record, and how two copies of it merge. All of it is pure.
import * as v from 'valibot';
import { fingerprint } from '../engine/hash.ts';

export type KeyPart = string | number;

/** Its kind, its owner, and then whatever tells it from the owner's others of that kind. */
export type RecordKey = [store: string, player: string, ...parts: KeyPart[]];

export type Fields = Readonly<Record<string, unknown>>;

/** Combines two values of one record. It must give the same in any order, any number of times. */
export type Merge<T> = (one: T, other: T) => T;

export interface Edit<T> {
  readonly at: number;
  readonly value: T;
}

export interface StoredRecord<T = Fields> {
  readonly key: RecordKey;
  /** Edits up to this time are gone for good. With no edit after it, the record is a tombstone. */
  readonly deletedAt?: number | undefined;
  /** With no edit after this time, the record waits in Recently deleted. */
  readonly binnedAt?: number | undefined;
  /**
   * Oldest first, and usually one. Three stars and then two are both kept, because a deletion that
   * fell between them may yet arrive from another device.
   */
  readonly edits: readonly Edit<T>[];
}

/** A key outlasts its record, in the tombstone, so it must not hold a whole link. */
const LONGEST_KEY_PART = 100;

/** Less than the clock's step, so that any edit which a person makes meanwhile still wins. */
const JUST_AFTER = 1 / 64;

const timeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));

export function storedSchema<T>(
  value: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, StoredRecord<T>> {
  return v.object({
    key: v.tupleWithRest([v.string(), v.string()], v.union([v.string(), v.number()])),
    deletedAt: v.optional(timeSchema),
    binnedAt: v.optional(timeSchema),
    edits: v.array(v.object({ at: timeSchema, value })),
  });
}

export function makeKey(store: string, parts: readonly unknown[]): RecordKey {
  const isLong = (part: unknown): boolean => String(part).length > LONGEST_KEY_PART;
  return [store, ...parts.map((part) => (isLong(part) ? fingerprint(part) : part))] as RecordKey;
}

/** JSON with sorted keys, for telling values apart. */
export function outline(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) => {
    if (!part || typeof part !== 'object' || Array.isArray(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** Settles a tie in the same way on every device. */
export function byOutline(one: unknown, other: unknown): number {
  const [a = '', b = ''] = [outline(one), outline(other)];
  return Number(a > b) - Number(a < b);
}

/** When the record was last edited or deleted. */
export function changedAt(record: StoredRecord<unknown> | undefined): number {
  const { edits = [], binnedAt = 0, deletedAt = 0 } = record ?? {};
  return Math.max(edits.at(-1)?.at ?? 0, binnedAt, deletedAt);
}

export function isLive(record: StoredRecord<unknown> | undefined): boolean {
  return (record?.edits.at(-1)?.at ?? -1) > (record?.binnedAt ?? -1);
}

export function isBinned(record: StoredRecord<unknown>): boolean {
  return record.edits.length > 0 && !isLive(record);
}

/** What a record holds, in Recently deleted too. Without `merge`, the latest edit wins. */
export function contentOf<T>(record: StoredRecord<T> | undefined, merge?: Merge<T>): T | undefined {
  const values = record?.edits.map(({ value }) => value) ?? [];
  return merge && values.length > 0 ? values.reduce((a, b) => merge(a, b)) : values.at(-1);
}

/** The record's value, or `undefined` if it is deleted. */
export function valueOf<T>(record: StoredRecord<T> | undefined, merge?: Merge<T>): T | undefined {
  return isLive(record) ? contentOf(record, merge) : undefined;
}

/** Drops each edit that adds nothing to those after it. */
function withoutOutdone<T>(edits: readonly Edit<T>[], merge: Merge<T>): Edit<T>[] {
  const kept: Edit<T>[] = [];
  let later: T | undefined;
  for (const edit of [...edits].reverse()) {
    const merged = merge(edit.value, later ?? edit.value);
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
  const binnedAt = Math.max(one?.binnedAt ?? -1, other.binnedAt ?? -1);
  const edits = [...(one?.edits ?? []), ...other.edits]
    .filter(({ at }) => at > deletedAt)
    .sort((a, b) => a.at - b.at || byOutline(a.value, b.value));
  return {
    key: other.key,
    ...(deletedAt >= 0 && { deletedAt }),
    ...(binnedAt > deletedAt && { binnedAt }),
    edits: merge ? withoutOutdone(edits, merge) : edits.slice(-1),
  };
}

/** What a record holds as a new edit, which outlasts a deletion of all that was known at `after`. */
export function renewed<T>(record: StoredRecord<T>, merge?: Merge<T>, after = 0): StoredRecord<T> {
  const value = contentOf(record, merge);
  const at = Math.max(changedAt(record), after) + JUST_AFTER;
  return { key: record.key, edits: value === undefined ? [] : [{ at, value }] };
}

/** A tombstone for this copy of a record. An edit that another device has made since outlasts it. */
export function tombstoneOf<T>(record: StoredRecord<T>): StoredRecord<T> {
  return { key: record.key, deletedAt: changedAt(record), edits: [] };
}
