import { signal } from '@preact/signals';
import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { MIGRATIONS } from './migrations.ts';

export type StoreName =
  | 'records'
  | 'players'
  | 'settings'
  | 'slots'
  | 'games'
  | 'moves'
  | 'results'
  | 'tallies'
  | 'lists'
  | 'decks'
  | 'photos'
  | 'downloads'
  | 'damaged';

interface Store {
  key: IDBValidKey;
  value: unknown;
  indexes: Record<'player' | 'time' | 'game' | 'deal' | 'parent' | 'preloaded', IDBValidKey>;
}

export type Stores = Record<StoreName, Store>;

/** Records come back as `unknown`: each is checked against its schema before it is believed. */
export type Database = IDBPDatabase<Stores>;

export type Writing = IDBPTransaction<Stores, StoreName[], 'readwrite'>;

/** One record as it is stored, which is also a line of a backup. */
export type Entry = readonly [store: string, key: IDBValidKey, record: unknown];

/** The format of every record that this version writes. */
export const RECORD_FORMAT = 2;

/**
 * `newer`: a later version of Parlour owns the database, so this one leaves it alone. `lost`: the
 * browser has lost its connection, which in Safari only a reload brings back.
 */
export const saving = signal<'working' | 'stopped' | 'newer' | 'lost'>('working');

/** Where unsaved play waits in session storage during that reload. */
export const UNSAVED_KEY = 'parlour.unsaved';

let opening: Promise<Database> | undefined;

async function open(): Promise<Database> {
  const opened = await openDB('parlour', MIGRATIONS.length, {
    upgrade(database, from, _to, transaction) {
      for (const migrate of MIGRATIONS.slice(from)) migrate(database, transaction);
    },
    blocking() {
      opened.close();
      forgetConnection();
    },
    terminated: forgetConnection,
  });
  return opened as unknown as Database;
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

/** The stores of what people have made: all but `downloads`, which can be fetched again. */
export function storesOf(db: Database): StoreName[] {
  return [...db.objectStoreNames].filter((name) => name !== 'downloads');
}

/** Every key that is an array starting with these parts. */
export function keysUnder(...parts: IDBValidKey[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}

/** Does all of `work` or none of it. `work` may wait only for the transaction's own requests. */
export async function atomically<T>(
  db: Database,
  stores: readonly StoreName[],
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
