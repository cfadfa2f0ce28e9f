import { storesOf, type StoreName } from '../database.ts';
import { FIRST_PLAYER } from '../players.ts';
import { read, stamped } from '../records.ts';

export type Entry = readonly [store: StoreName, key: IDBValidKey, record: unknown];

/** Everything that people have made on one device, as it is stored. */
export interface Backup {
  readonly createdAt: number;
  readonly entries: readonly Entry[];
}

export function recordsIn({ entries }: Backup, store: StoreName): unknown[] {
  return entries.filter(([name]) => name === store).map(([, , record]) => record);
}

/** Reads every store at one moment. Nothing, if storage cannot be read. */
export function takeBackup(): Promise<Backup | undefined> {
  return read<Backup | undefined>(async (db) => {
    // A restore adds the totals up again from the results.
    const stores: StoreName[] = storesOf(db).filter((name) => name !== 'tallies');
    const reading = db.transaction(stores);
    const entriesOf = async (name: StoreName): Promise<Entry[]> => {
      const store = reading.objectStore(name);
      const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return keys.map((key, index) => [name, key, records[index]]);
    };
    const [lists] = await Promise.all([Promise.all(stores.map(entriesOf)), reading.done]);
    const entries = lists.flat();
    if (!entries.some(([store]) => store === 'players')) {
      entries.push(['players', FIRST_PLAYER.id, stamped(FIRST_PLAYER)]);
    }
    return { createdAt: Date.now(), entries };
  }, undefined);
}
