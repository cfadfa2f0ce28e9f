import type { IDBPTransaction } from 'idb';
import type { Database, StoreName, Stores } from './database.ts';

export type Writing = IDBPTransaction<Stores, StoreName[], 'readwrite'>;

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
