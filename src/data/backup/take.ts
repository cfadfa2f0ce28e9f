// What goes into a backup: the change feed, and what waits to be stored. Every declaration must be
// loaded.
import type { Database } from '../database.ts';
import { declarations } from '../declarations.ts';
import { changesSince, withMedia, type Change } from '../feed.ts';
import { preloaded, unsavedUnder, withWrites } from '../live-records.ts';
import { nameOfBytes } from '../media.ts';
import type { Entry } from '../older/entry.ts';
import { currentIdOf } from '../players.ts';
import { read } from '../reads.ts';
import { unsavedSlots } from '../slot-store.ts';
import type { StoredRecord } from '../stored-record.ts';
import { flush } from '../writes.ts';

/** The records whose changes are not yet stored, as they would be stored. */
async function unsavedRecords(): Promise<StoredRecord[]> {
  await flush();
  const writes = [...unsavedUnder([]), ...[...unsavedSlots].flatMap((one) => one.unsavedWrites())];
  const stored = (await read(
    (db) => Promise.all(writes.map(({ key }) => db.get('rows', key))),
    Object.values(preloaded.peek().stores).flat(),
  )) as (StoredRecord | undefined)[];
  return [...declarations.values()].flatMap((kind) => {
    const isOfKind = (one?: Pick<StoredRecord, 'key'>): boolean => one?.key[0] === kind.store;
    return kind.local ? [] : withWrites(kind, stored.filter(isOfKind), writes.filter(isOfKind));
  });
}

function entryOf(change: Change): Entry {
  if (change instanceof Uint8Array) return ['media', nameOfBytes(change), change];
  const { key, deletedAt, binnedAt, edits } = change;
  return ['records', key, { deletedAt, binnedAt, edits }];
}

/** The database once all that is waiting has been tried, or `undefined` if it cannot be read. */
export function readableDatabase(): Promise<Database | undefined> {
  return read<Database | undefined>((db) => db.count('damaged').then(() => db), undefined);
}

/**
 * All that is stored or waiting to be, or only what is one player's. Without `db`, only what is
 * waiting. An unsaved record follows its stored copy, and a restore merges the two.
 */
export async function* backupEntries(db?: Database, player?: string): AsyncGenerator<Entry> {
  const unsaved = (await unsavedRecords()).filter(
    ({ key }) => !player || currentIdOf(key[1]) === player,
  );
  for (const changes of [db ? changesSince(0, player) : [], withMedia(unsaved)]) {
    for await (const change of changes) yield entryOf(change);
  }
  if (!db || player !== undefined) return;
  for (const key of await db.getAllKeys('damaged')) {
    yield ['damaged', key, await db.get('damaged', key)];
  }
}
