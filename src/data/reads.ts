import { signal } from '@preact/signals';
import { safeParse, type GenericSchema, type InferOutput } from 'valibot';
import { fingerprint } from '../engine/hash.ts';
import { database, forgetConnection, FORMAT, type Database } from './database.ts';
import { flush, persist } from './writes.ts';

/** Why the latest record to be set aside could not be read, until the player has been told. */
export const unreadable = signal<'damaged' | 'newer' | undefined>(undefined);

/** Reads after this page's own writes. Where storage is refused, play goes on with `otherwise`. */
export async function read<T>(look: (database: Database) => Promise<T>, otherwise: T): Promise<T> {
  await flush();
  for (let tries = 0; tries < 2; tries++) {
    try {
      return await look(await database());
    } catch {
      // A browser may drop the connection of a tab that has slept, and say nothing.
      forgetConnection();
    }
  }
  return otherwise;
}

/** Throws where `read` would give nothing, since a feed that stops short must not look whole. */
export async function readOrThrow<T>(look: (db: Database) => Promise<T>): Promise<T> {
  const found = await read<T | undefined>(look, undefined);
  if (found === undefined) throw new Error('Storage cannot be read');
  return found;
}

function isNewer(record: unknown): boolean {
  return Number((record as { format?: unknown } | null)?.format) > FORMAT;
}

/** Keeps a copy of a record that cannot be read, where nothing overwrites it, and says so once. */
export function setAside(store: string, record: unknown): void {
  const key = [store, fingerprint(record ?? null)];
  persist(key.join('/'), async (db) => {
    if (await db.getKey('damaged', key)) return;
    await db.put('damaged', { store, record, foundAt: Date.now() }, key);
    unreadable.value = isNewer(record) ? 'newer' : 'damaged';
  });
}

/** The record if it is whole; otherwise `undefined`, and it is set aside. */
export function checked<Schema extends GenericSchema>(
  store: string,
  schema: Schema,
  record: unknown,
): InferOutput<Schema> | undefined {
  if (record === undefined) return undefined;
  const parsed = isNewer(record) ? undefined : safeParse(schema, record);
  if (parsed?.success) return parsed.output;
  setAside(store, record);
  return undefined;
}
