// What goes into a backup, read a little at a time. Every declaration must be loaded.
import { keysUnder, type Database, type Entry, type StoreName } from '../database.ts';
import { ownerOf, ownersFirst, type Declaration, type Fields } from '../declarations.ts';
import { GAME_STORES, type Reading } from '../games.ts';
import { unsavedRecords } from '../live-records.ts';
import { read, stamped } from '../reads.ts';
import { unsavedSlots, type SlotStore } from '../slot-store.ts';
import type { Slot } from '../slots.ts';
import type { StoredRecord } from '../stored-record.ts';

/** How many records are read at once, where they hold bytes and where they do not. */
const [FEW, MANY] = [4, 2000];

function holdsBytes({ edits }: StoredRecord): boolean {
  const fields = Object.values((edits?.[0]?.value ?? {}) as Fields);
  return !edits?.length || fields.some((field) => field instanceof Uint8Array);
}

async function* storedOf(db: Database, store: string): AsyncGenerator<StoredRecord> {
  let range = keysUnder(store);
  let count = FEW;
  for (;;) {
    const page = (await db.getAll('records', range, count)) as StoredRecord[];
    const last = page.at(-1);
    if (!last) return;
    yield* page;
    range = IDBKeyRange.bound(last.key, range.upper, true);
    count = page.some(holdsBytes) ? FEW : MANY;
  }
}

/** Tells the records that belong to a player, at any depth. It must be shown owners first. */
function belongingTo(player: string): (record: StoredRecord) => boolean {
  const owners = new Set([String(['players', player])]);
  const ownerStores = new Set(ownersFirst().map((kind) => ownerOf(kind).store));
  return ({ key, parent }) => {
    const belongs = owners.has(String(parent ?? key));
    if (belongs && ownerStores.has(key[0])) owners.add(String(key));
    return belongs;
  };
}

function travels(kind: Declaration<Fields>, record: StoredRecord): boolean {
  return kind.tombstones === true || record.edits?.length !== 0;
}

/** Every entry of the game stores, or only one player's. */
export async function readGames(reading: Reading, player?: string): Promise<Entry[]> {
  const stores = GAME_STORES.map(async (name) => {
    const store = reading.objectStore(name);
    const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return keys.map((key, index): Entry => [name, key, records[index]]);
  });
  const entries = (await Promise.all(stores)).flat();
  if (player === undefined) return entries;
  const isOwn = (record: unknown): boolean => (record as Partial<Slot> | null)?.player === player;
  const ids = new Set(
    entries.flatMap(([store, id, one]) => (store === 'games' && isOwn(one) ? id : [])),
  );
  return entries.filter(([store, key, record]) =>
    store === 'moves' ? ids.has((key as string[])[0] ?? '') : isOwn(record),
  );
}

/** Unsaved play comes first, in place of the stored copies of its games. */
function withUnsaved(stored: readonly Entry[], stores: readonly SlotStore[]): Entry[] {
  const playing = stores.map((store) => store.unsavedPlay());
  const replaced = new Set<unknown>(playing.flatMap(({ ids }) => ids));
  const kept = stored.filter(([store, key, record]) => {
    const id = store === 'moves' ? (key as string[])[0] : (record as { id?: unknown } | null)?.id;
    return store === 'results' || (store !== 'tallies' && !replaced.has(id));
  });
  return [...playing.flatMap(({ entries }) => entries), ...kept];
}

/** The database once all that is waiting has been tried, or `undefined` if it cannot be read. */
export function readableDatabase(): Promise<Database | undefined> {
  return read<Database | undefined>((db) => db.count('slots').then(() => db), undefined);
}

/**
 * All that is stored or waiting to be, or only what is one player's. Without `db`, only what is
 * waiting. An unsaved record follows its stored copy, and a restore merges the two.
 */
export async function* backupEntries(db?: Database, player?: string): AsyncGenerator<Entry> {
  const unsaved = await unsavedRecords();
  const wanted = player === undefined ? () => true : belongingTo(player);
  for (const kind of ownersFirst().filter(({ backup }) => backup !== false)) {
    const waiting = unsaved.filter(({ key }) => key[0] === kind.store).map(stamped);
    for (const records of [db ? storedOf(db, kind.store) : [], waiting]) {
      for await (const record of records) {
        if (wanted(record) && travels(kind, record)) yield ['records', record.key, record];
      }
    }
  }
  const reading = db?.transaction<StoreName[]>([...GAME_STORES]);
  const [stored = []] = await Promise.all([reading && readGames(reading, player), reading?.done]);
  const playing = [...unsavedSlots].filter(({ slot }) => (player ?? slot.player) === slot.player);
  yield* withUnsaved(stored, playing);
  if (!db || player !== undefined) return;
  for (const key of await db.getAllKeys('damaged')) {
    yield ['damaged', key, await db.get('damaged', key)];
  }
}
