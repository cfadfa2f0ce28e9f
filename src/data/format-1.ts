// Turns the records of format 1 into declared ones, for a database and a backup alike.
import { atomically, saving } from './database.ts';
import {
  FORMAT_1_STORES,
  ownersFirst,
  recordOf,
  writeRecord,
  type Fields,
  type Format1Store,
} from './declarations.ts';
import { announceChanges, mergeLater } from './live-records.ts';
import { isNewer, read, setAside } from './reads.ts';
import type { StoredRecord } from './stored-record.ts';
import { attempt, flush } from './writes.ts';

export type Format1Records = Partial<Record<Format1Store, readonly unknown[]>>;

/**
 * What each declaration makes of one old record. One with no time of its own is given `untimed`.
 * One that a migration cannot read is set aside.
 */
export function migrate(
  store: Format1Store,
  old: unknown,
  others: Format1Records,
  untimed: number,
): StoredRecord<Fields>[] {
  const at = Number((old as Fields | null)?.changedAt) || untimed;
  return ownersFirst().flatMap((kind) => {
    try {
      if (isNewer(old)) throw new RangeError('newer');
      const values = kind.migrations?.[1]?.[store]?.(old, (name) => others[name] ?? []) ?? [];
      return values.map((value) => recordOf(kind, value, at));
    } catch {
      setAside(store, old);
      return [];
    }
  });
}

/** Later than a backup's, so that a setting made on this device outlasts one that is restored. */
const UNTIMED = 1;

/** One at a time, so that the move needs the memory and the free space of one photo. */
async function movePhotos(others: Format1Records): Promise<boolean> {
  for (const key of await read((db) => db.getAllKeys('photos'), [])) {
    const moved = await attempt((db) =>
      atomically(db, ['records', 'photos'], async (writing) => {
        const old = await writing.objectStore('photos').get(key);
        await writing.objectStore('photos').delete(key);
        for (const record of old ? migrate('photos', old, others, UNTIMED) : []) {
          await writeRecord(writing, record.key, () => record);
        }
      }),
    );
    if (!moved) return false;
  }
  return true;
}

/**
 * Empties the stores of format 1 into declared records. Every declaration must be loaded. If
 * storage is full the old records stay, and the next visit goes on from there.
 */
export async function upgradeDatabase(): Promise<void> {
  const small = FORMAT_1_STORES.filter((store) => store !== 'photos');
  const others: Format1Records = {};
  for (const store of small) {
    others[store] = await read((db) => db.getAll(store), undefined);
    if (!others[store]) return;
  }
  mergeLater(
    small.flatMap((store) =>
      (others[store] ?? []).flatMap((old) => migrate(store, old, others, UNTIMED)),
    ),
  );
  await flush();
  if (saving.peek() !== 'working') return;
  if (await movePhotos(others)) {
    await attempt((db) =>
      atomically(db, small, (writing) =>
        Promise.all(small.map((store) => writing.objectStore(store).clear())),
      ),
    );
  }
  announceChanges();
}
