// The change feed: how records leave a device, and how copies come in. The declarations of all
// their kinds must be loaded.
import { keysUnder } from './database.ts';
import { checkedRecord, declarations, mediaOf } from './declarations.ts';
import { arrivalOf, type Door, type Written } from './door.ts';
import { idsAfter } from './joins.ts';
import { askForLastingStorage } from './lasting.ts';
import { changeNow } from './live-records.ts';
import { nameOfBytes, readBytes } from './media.ts';
import { readOrThrow } from './reads.ts';
import { showNews, tellOtherTabs } from './revisions.ts';
import { wholeRecords } from './rows.ts';
import type { RecordKey, StoredRecord } from './stored-record.ts';
import { attempt } from './writes.ts';

/** A record, with its place in the feed that it came from, or bytes that a record names. */
export type Change = (StoredRecord & { readonly cursor?: number }) | Uint8Array;

type Placed = StoredRecord & { readonly cursor: number };

export interface Report {
  /** False means that storage refused, and that nothing was changed. */
  readonly isStored: boolean;
  readonly written: readonly Written[];
}

const ROWS_AT_ONCE = 2000;

/** The cursor of the latest change. */
export async function lastCursor(): Promise<number> {
  const last = await readOrThrow((db) =>
    db.transaction('rows').store.index('cursor').openKeyCursor(null, 'prev'),
  );
  return Number(last?.key ?? 0);
}

/** These records, each after any of its bytes that have not yet been given. */
export async function* withMedia(
  records: Iterable<StoredRecord> | AsyncIterable<StoredRecord>,
): AsyncGenerator<Change> {
  const given = new Set<string>();
  for await (const record of records) {
    for (const name of mediaOf(record)) {
      const bytes = !given.has(name) && (await readBytes(name));
      given.add(name);
      if (bytes) yield bytes;
    }
    yield record;
  }
}

/** As `changesSince`, without the bytes. */
export async function* ownedSince(cursor: number, owner?: string): AsyncGenerator<Placed> {
  const joins = await readOrThrow((db) => db.getAll('rows', keysUnder('joins')));
  const idOf = idsAfter(joins as StoredRecord[]);
  for (let after: number | undefined = cursor; after !== undefined;) {
    const range = IDBKeyRange.lowerBound(after, true);
    const rows = (await readOrThrow((db) =>
      db.getAllFromIndex('rows', 'cursor', range, ROWS_AT_ONCE),
    )) as Placed[];
    for (const row of rows.filter(
      ({ key }) => owner === undefined || idOf(key[1]) === idOf(owner),
    )) {
      yield* wholeRecords([row]).map((one) => ({ ...one, cursor: row.cursor }));
    }
    after = rows.length === ROWS_AT_ONCE ? rows.at(-1)?.cursor : undefined;
  }
}

/** All that has changed after the change with this `cursor`, or only what is one player's. */
export function changesSince(cursor: number, owner?: string): AsyncIterable<Change> {
  return withMedia(ownedSince(cursor, owner));
}

/** A record from elsewhere, if it is whole and of a kind that travels. */
export function admitted(record: StoredRecord): StoredRecord | undefined {
  const kind = declarations.get(record.key[0]);
  return kind && !kind.local ? checkedRecord(kind, record) : undefined;
}

async function writeAll(door: Door, records: StoredRecord[], media: string[]): Promise<void> {
  // Joins first, so that each record goes straight to its owner.
  await door.write(records.filter(({ key }) => key[0] === 'joins').map(arrivalOf));
  await door.write(records.filter(({ key }) => key[0] !== 'joins').map(arrivalOf));
  const named = new Set(door.written.flatMap(({ after }) => mediaOf(after)));
  for (const name of media.filter((one) => named.has(one))) {
    if (!(await door.hasMedia(name))) throw new Error('Another tab has tidied these bytes away');
  }
  await door.dropMedia(media);
}

/**
 * Merges changes into what is here, all or none: the same in any order, and any number of times.
 * Within the records that `keeps` names, what is alive on either side is renewed, and so stays.
 */
export async function apply(
  changes: Iterable<Change> | AsyncIterable<Change>,
  { keeps = [] }: { readonly keeps?: readonly RecordKey[] } = {},
): Promise<Report> {
  const records: StoredRecord[] = [];
  const media: string[] = [];
  let written: Written[] | undefined;
  try {
    for await (const change of changes) {
      if (change instanceof Uint8Array) {
        if (!(await storeAhead(change, media))) return { isStored: false, written: [] };
        continue;
      }
      const record = admitted(change);
      if (record) records.push(record);
    }
    written = await changeNow((door) => writeAll(Object.assign(door, { keeps }), records, media));
    if (written?.length) askForLastingStorage();
    if (written && media.length > 0) await tellOfBytes();
    return { isStored: written !== undefined, written: written ?? [] };
  } finally {
    if (!written && media.length > 0) await changeNow((door) => door.dropMedia(media));
  }
}

/** Bytes may come after the records that name them, whose views have found them missing. */
function tellOfBytes(): Promise<void> {
  const stores = [...declarations.values()].flatMap(({ store, media }) => (media ? store : []));
  return showNews(tellOtherTabs([], stores));
}

/** Bytes are stored as they come, since together they may not fit in memory. */
function storeAhead(bytes: Uint8Array, names: string[]): Promise<boolean> {
  const name = nameOfBytes(bytes);
  names.push(name);
  return attempt(async (db) => (await db.count('media', name)) || db.put('media', bytes, name));
}
