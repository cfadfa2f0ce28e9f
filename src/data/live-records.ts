// What this tab holds of the records: the edits that wait to be stored, and those that are preloaded.
import { batch, computed, signal } from '@preact/signals';
import { now } from './clock.ts';
import type { Database } from './database.ts';
import { checkedRecord, hasPrefix, kindOf, type Declaration, type Stored } from './declarations.ts';
import { throughDoor, type Door, type Write, type Written } from './door.ts';
import { read } from './reads.ts';
import { raiseRevisions, showNews, tellOtherTabs } from './revisions.ts';
import type { KeyStart } from './rows.ts';
import { changedAt, mergeRecords, type RecordKey, type StoredRecord } from './stored-record.ts';
import { attempt, persist } from './writes.ts';

/** The writes that are not yet stored, oldest first. */
let unsaved: readonly Write[] = [];

/** Takes the writes that are made inside `collect`. */
let collected: Write[] | undefined;

/** The current player's preloaded records and everyone's, by store. */
export const preloaded = signal<{
  player: string;
  stores: Readonly<Record<string, readonly unknown[]>>;
}>({ player: '', stores: {} });

export const currentPlayerId = computed(() => preloaded.value.player);

/** Stored records with these writes made to them. */
export function withWrites(
  kind: Declaration,
  stored: readonly unknown[],
  writes: readonly Write[],
): StoredRecord[] {
  const whole = stored.flatMap((record) => checkedRecord(kind, record) ?? []);
  if (writes.length === 0) return whole;
  const byKey = new Map(whole.map((record) => [JSON.stringify(record.key), record]));
  for (const { key, make } of writes) {
    const old = byKey.get(JSON.stringify(key));
    const made = make(old);
    if (made) byKey.set(JSON.stringify(key), mergeRecords(old, made, kind.merge));
  }
  return [...byKey.values()].sort((a, b) => indexedDB.cmp(a.key, b.key));
}

export function unsavedUnder(start: KeyStart | readonly []): Write[] {
  return unsaved.filter(({ key }) => hasPrefix(key, start));
}

/** Puts writes into the preloaded records. */
function show(writes: readonly Write[]): void {
  const { player, stores } = preloaded.peek();
  const changed = { ...stores };
  const shown = writes.filter(({ key }) => {
    const kind = kindOf(key);
    return kind.preloaded === 'everyone' || (kind.preloaded && key[1] === player);
  });
  for (const write of shown) {
    const kind = kindOf(write.key);
    changed[kind.store] = withWrites(kind, changed[kind.store] ?? [], [write]);
  }
  if (shown.length > 0) preloaded.value = { player, stores: changed };
}

/** Reads a player's preloaded records. Calling what it returns makes them the current player. */
export async function preload(player: string): Promise<() => void> {
  const lookups = [['$preloaded'], ['$preloaded', player]];
  const found = await read(
    (db) => Promise.all(lookups.map((lookup) => db.getAllFromIndex('rows', 'lookups', lookup))),
    undefined,
  );
  // If storage cannot be read, what is already known stays.
  const known = (Object.values(preloaded.peek().stores).flat() as StoredRecord[]).filter(
    ({ key }) => key[1] === player || ['players', 'joins'].includes(key[0]),
  );
  const stores: Record<string, unknown[]> = {};
  for (const record of (found?.flat() ?? known) as StoredRecord[]) {
    (stores[record.key[0]] ??= []).push(record);
  }
  return () =>
    batch(() => {
      preloaded.value = { player, stores };
      show(unsaved);
    });
}

async function writeUnsaved(db: Database): Promise<void> {
  const writes = unsaved;
  const news = tellOtherTabs(await throughDoor(db, (door) => door.write(writes)));
  unsaved = unsaved.slice(writes.length);
  // This tab's views already show the writes themselves, but not what was derived from them.
  const shown = new Set(writes.map(({ key }) => key[0]));
  const stores = news.stores.filter((store) => !shown.has(store));
  void showNews({ stores, isPreloaded: stores.some((store) => kindOf([store]).preloaded) });
}

/** Shows writes at once, and stores them without making the player wait. */
export function submit(writes: readonly Write[]): void {
  if (collected) return void (collected = collected.concat(writes));
  if (writes.length === 0) return;
  unsaved = unsaved.concat(writes);
  // A new function each time, which is how `persist` knows to write again.
  persist('records', (db) => writeUnsaved(db));
  batch(() => {
    show(writes);
    raiseRevisions(writes.map(({ key }) => key[0]));
  });
}

/** A write that is timed after whatever it replaces. */
export function timedWrite(key: RecordKey, make: (stored: Stored, at: number) => Stored): Write {
  const time = now();
  return { key, make: (stored) => make(stored, Math.max(time, changedAt(stored) + 1)) };
}

/** Gives the writes that `make` makes, in place of submitting them. */
export function collect(make: () => void): Write[] {
  const outer = collected;
  collected = [];
  try {
    make();
    return collected;
  } finally {
    collected = outer;
  }
}

/** For a change that the player waits for. `undefined` means that storage refused all of it. */
export async function changeNow(
  work: (door: Door) => Promise<unknown>,
): Promise<Written[] | undefined> {
  let written: Written[] | undefined;
  await attempt(async (db) => (written = await throughDoor(db, work)));
  if (written) await showNews(tellOtherTabs(written));
  return written;
}
