// What this tab holds of the declared records: the changes that wait to be stored, the current
// player's preloaded records, and the revisions that views and other tabs follow.
import { batch, computed, signal, type Signal } from '@preact/signals';
import { atomically, type Database } from './database.ts';
import {
  checkedRecord,
  declarations,
  EVERYONE,
  FORMAT_1_STORES,
  kindOf,
  writeRecords,
  type Change,
  type Declaration,
  type Fields,
  type Stored,
} from './declarations.ts';
import { read } from './reads.ts';
import { changedAt, mergeRecords, type RecordKey, type StoredRecord } from './stored-record.ts';
import { attempt, flush, persist } from './writes.ts';

const CLOCK_KEY = 'parlour.clock';
let lastTime = 0;

/** The time in milliseconds, but always later than before, even if the device's clock is set back. */
export function now(): number {
  lastTime = Math.max(Date.now(), lastTime + 1);
  try {
    lastTime = Math.max(lastTime, Number(localStorage.getItem(CLOCK_KEY)) + 1 || 0);
    localStorage.setItem(CLOCK_KEY, String(lastTime));
  } catch {
    // Each edit is still timed after the one that it replaces.
  }
  return lastTime;
}

/** The changes that are not yet stored, oldest first. */
const unsaved: Change[] = [];
/** Collects the changes made inside `allOrNothing`. */
let collected: Change[] | undefined;

/** The current player's preloaded records, by store. */
export const preloaded = signal<{
  player: string;
  stores: Readonly<Record<string, readonly unknown[]>>;
}>({
  player: 'first',
  stores: {},
});

export const currentPlayerId = computed(() => preloaded.value.player);

const revisions = new Map<string, Signal<number>>();

export function revisionOf(store: string): Signal<number> {
  const revision = revisions.get(store) ?? signal(0);
  revisions.set(store, revision);
  return revision;
}

function raiseRevisions(stores: Iterable<string>): void {
  batch(() => {
    for (const store of stores) revisionOf(store).value = revisionOf(store).peek() + 1;
  });
}

/** Stored records with these changes made to them. */
export function withChanges(
  kind: Declaration<Fields>,
  stored: readonly unknown[],
  changes: readonly Change[],
): StoredRecord<Fields>[] {
  const whole = stored.flatMap((record) => checkedRecord(kind, record) ?? []);
  if (changes.length === 0) return whole;
  const byKey = new Map(whole.map((record) => [JSON.stringify(record.key), record]));
  for (const { key, make } of changes) {
    const old = byKey.get(JSON.stringify(key));
    const arriving = make(old);
    if (arriving) byKey.set(JSON.stringify(key), mergeRecords(old, arriving, kind.merge));
  }
  return [...byKey.values()].sort((a, b) => indexedDB.cmp(a.key, b.key));
}

export function unsavedUnder(start: RecordKey): Change[] {
  return unsaved.filter(({ key }) => start.every((part, index) => part === key[index]));
}

/** Puts changes into the current player's preloaded records. */
function showChanges(changes: readonly Change[]): void {
  const { player, stores } = preloaded.peek();
  const changed = { ...stores };
  const shown = changes.filter(({ key }) => kindOf(key).preloaded);
  for (const change of shown) {
    const kind = kindOf(change.key);
    changed[kind.store] = withChanges(kind, changed[kind.store] ?? [], [change]).filter(
      ({ parent }) => !parent || parent[1] === player,
    );
  }
  if (shown.length > 0) preloaded.value = { player, stores: changed };
}

/** Reads a player's preloaded records. Calling what it returns makes them the current player. */
export async function preload(player: string): Promise<() => void> {
  const found = await read(
    (db) =>
      Promise.all([EVERYONE, player].map((one) => db.getAllFromIndex('records', 'preloaded', one))),
    undefined,
  );
  // If storage cannot be read, what is already known stays.
  const records = (found ?? Object.values(preloaded.peek().stores)).flat() as StoredRecord[];
  const stores: Record<string, unknown[]> = {};
  for (const record of records) {
    if (!record.parent || record.parent[1] === player) (stores[record.key[0]] ??= []).push(record);
  }
  return () =>
    batch(() => {
      preloaded.value = { player, stores };
      showChanges(unsaved);
    });
}

let otherTabs: BroadcastChannel | undefined;

/** Calls `reload` when another tab has changed something, before any view is told. */
export function followOtherTabs(reload: () => Promise<void>): void {
  otherTabs = new BroadcastChannel('parlour/records');
  otherTabs.onmessage = ({ data }: MessageEvent<string[] | null>) =>
    void reload().then(() => raiseRevisions(data ?? revisions.keys()));
}

/** Tells this tab's views and all other tabs that any record may have changed. */
export function announceChanges(): void {
  raiseRevisions(revisions.keys());
  otherTabs?.postMessage(null);
}

async function writeChanges(db: Database, changes: readonly Change[]): Promise<void> {
  const keys = await atomically(db, ['records'], (writing) => writeRecords(writing, changes));
  const touched = new Set(keys.map(([store]) => store));
  otherTabs?.postMessage([...touched]);
  // This tab's views already show the changes themselves, but not what a deletion took with it.
  for (const { key } of changes) touched.delete(key[0]);
  raiseRevisions(touched);
}

async function writeUnsaved(db: Database): Promise<void> {
  const changes = [...unsaved];
  await writeChanges(db, changes);
  unsaved.splice(0, changes.length);
}

function submit(change: Change): void {
  if (collected) return void collected.push(change);
  unsaved.push(change);
  // A new function each time, which is how `persist` knows to write again.
  persist('records', (db) => writeUnsaved(db));
  batch(() => {
    showChanges([change]);
    raiseRevisions([change.key[0]]);
  });
}

/** Merges records that have times of their own, as a migration's have. */
export function mergeLater(records: readonly StoredRecord<Fields>[]): void {
  for (const record of records) {
    submit({ key: record.key, make: () => record });
  }
}

/** Whether the database holds records that `upgradeDatabase` has yet to migrate. */
export async function needsUpgrade(): Promise<boolean> {
  const counts = await read((db) => Promise.all(FORMAT_1_STORES.map((old) => db.count(old))), []);
  return counts.some((count) => count > 0);
}

/**
 * Tries once to store the changes that `make` makes, such as a photo with its bytes. False means
 * that storage refused, and that none was made.
 */
export async function allOrNothing(make: () => void): Promise<boolean> {
  const changes: Change[] = (collected = []);
  try {
    make();
  } finally {
    collected = undefined;
  }
  if (!(await attempt((db) => writeChanges(db, changes)))) return false;
  batch(() => {
    showChanges(changes);
    raiseRevisions(new Set(changes.map(({ key }) => key[0])));
  });
  return true;
}

/** A change that is timed after whatever it replaces, even a copy from a device whose clock is ahead. */
export function submitEdit(key: RecordKey, make: (stored: Stored, at: number) => Stored): void {
  const time = now();
  submit({ key, make: (stored) => make(stored, Math.max(time, changedAt(stored) + 1)) });
}

/** The records whose changes are not yet stored, as they would be stored. */
export async function unsavedRecords(): Promise<StoredRecord<Fields>[]> {
  await flush();
  const changes = [...unsaved];
  const stored = await read(
    (db) => Promise.all(changes.map(({ key }) => db.get('records', key))),
    Object.values(preloaded.peek().stores).flat(),
  );
  return [...declarations.values()].flatMap((kind) => {
    const isOfKind = (one: unknown): boolean => (one as Stored)?.key[0] === kind.store;
    return withChanges(kind, stored.filter(isOfKind), changes.filter(isOfKind));
  });
}
