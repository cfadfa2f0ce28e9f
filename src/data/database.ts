import { signal } from '@preact/signals';
import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';

/** What is read comes back as `unknown`: it is checked against its schema before it is believed. */
export type Database = IDBPDatabase;
export type Writing = IDBPTransaction<unknown, string[], 'readwrite'>;

/** The version of the database, and the format of the records and backups that this one writes. */
export const FORMAT = 3;

/**
 * `newer`: a later version of Parlour owns the database, so this one leaves it alone. `lost`: the
 * browser has lost its connection, which in Safari only a reload brings back.
 */
export const saving = signal<'working' | 'stopped' | 'newer' | 'lost'>('working');

/** Where unsaved play waits in session storage during that reload. */
export const UNSAVED_KEY = 'parlour.unsaved';

/** Any other store is an older format's, which `older/upgrade.ts` empties. */
export const STORES = ['rows', 'media', 'downloads', 'damaged'];

let opening: Promise<Database> | undefined;

function addStores(db: Database): void {
  for (const name of STORES.filter((store) => !db.objectStoreNames.contains(store))) {
    const store = db.createObjectStore(name, name === 'rows' ? { keyPath: 'key' } : {});
    if (name !== 'rows') continue;
    store.createIndex('cursor', 'cursor');
    store.createIndex('lookups', 'lookups', { multiEntry: true });
  }
}

async function open(): Promise<Database> {
  const opened = await openDB('parlour', FORMAT, {
    upgrade: addStores,
    blocking() {
      opened.close();
      forgetConnection();
    },
    terminated: forgetConnection,
  });
  return opened;
}

/** The next use opens the database afresh, as is needed after the browser has closed it. */
export function forgetConnection(): void {
  opening = undefined;
}

export function database(): Promise<Database> {
  opening ??= open().catch((error: unknown) => {
    forgetConnection();
    if (error instanceof DOMException && error.name === 'VersionError') saving.value = 'newer';
    else if (saving.peek() === 'working') saving.value = 'stopped';
    throw error;
  });
  return opening;
}

/** The stores of older formats that still hold something. */
export async function olderStores(db: Database): Promise<string[]> {
  const older = [...db.objectStoreNames].filter((name) => !STORES.includes(name));
  const counts = await Promise.all(older.map((name) => db.count(name)));
  return older.filter((_, index) => counts[index]);
}

/** Every key that is an array starting with these parts. */
export function keysUnder(...parts: IDBValidKey[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}

/** Does all of `work` or none of it. `work` may wait only for the transaction's own requests. */
export async function atomically<T>(
  db: Database,
  stores: readonly string[],
  work: (writing: Writing) => Promise<T>,
): Promise<T> {
  const writing = db.transaction([...stores], 'readwrite');
  try {
    return (await Promise.all([work(writing), writing.done]))[0];
  } catch (error) {
    abandon(writing);
    throw error;
  }
}

function abandon(writing: Writing): void {
  try {
    writing.abort();
  } catch {
    // It had already ended.
  }
}
