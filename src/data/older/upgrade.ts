// Empties the database's older stores into today's records. Every declaration must be loaded.
import { deviceId } from '../clock.ts';
import { atomically, olderStores, saving, type Database } from '../database.ts';
import { checkedRecord, kindOf } from '../declarations.ts';
import { arrivalOf } from '../door.ts';
import { submit } from '../live-records.ts';
import { unmovedMedia } from '../media.ts';
import { LAST_PLAYER_KEY } from '../players.ts';
import { read } from '../reads.ts';
import type { StoredRecord } from '../stored-record.ts';
import { readNote, writeNote } from '../web-storage.ts';
import { attempt, flush } from '../writes.ts';
import { withoutBytes, type Entry } from './entry.ts';
import { fromOlder } from './format-2.ts';
import { GAME_STORES } from './games.ts';

type Place = readonly [store: string, key: IDBValidKey];

/** Later than a backup's, so that a setting made on this device outlasts one that is restored. */
const UNTIMED = 1;

function holdsBytes([store, key]: Place): boolean {
  return (
    store === 'photos' ||
    (store === 'records' && /^set-(media|photos)$/.test((key as string[])[0] ?? ''))
  );
}

/** The entries without bytes, and where the others are. */
async function readOlder(db: Database): Promise<{ small: Entry[]; large: Place[] }> {
  const [small, large]: [Entry[], Place[]] = [[], []];
  for (const store of await olderStores(db)) {
    const places = (await db.getAllKeys(store)).map((key): Place => [store, key]);
    const { store: reading } = db.transaction(store);
    const read = async ([, key]: Place): Promise<Entry> => [store, key, await reading.get(key)];
    for (const entry of await Promise.all(places.filter((one) => !holdsBytes(one)).map(read)))
      small.push(entry);
    large.push(...places.filter(holdsBytes));
  }
  return { small, large };
}

/** One at a time, so that the move needs the memory and the free space of one photo. */
async function moveBytes([store, key]: Place): Promise<Entry> {
  const load = async (): Promise<ReturnType<typeof withoutBytes>> =>
    withoutBytes([store, key, await read<unknown>((db) => db.get(store, key), undefined)]);
  const { entry, media } = await load();
  if (entry[2] === undefined) throw new Error('Storage cannot be read');
  const isMoved = await attempt((db) =>
    atomically(db, [store, 'media'], async (writing) => {
      for (const [name, bytes] of media) await writing.objectStore('media').put(bytes, name);
      // Another tab may have finished the upgrade meanwhile.
      if (await writing.objectStore(store).count(key))
        await writing.objectStore(store).put(entry[2]);
    }),
  );
  for (const name of isMoved ? [] : media.keys()) {
    unmovedMedia.set(name, async () => (await load()).media.get(name));
  }
  return entry;
}

/** They show at once, even while storage is too full to take them. Gives the first player's id. */
async function submitAll(entries: readonly Entry[]): Promise<string> {
  const { records, first } = fromOlder(entries, { origin: deviceId(), untimed: UNTIMED });
  const whole = records.flatMap(
    (one): StoredRecord | [] => checkedRecord(kindOf(one.key), one) ?? [],
  );
  submit(whole.map(arrivalOf));
  await flush();
  return first;
}

async function finish(small: readonly Entry[], large: readonly Place[]): Promise<void> {
  const named: Entry[] = [];
  for (const place of large) named.push(await moveBytes(place));
  if (large.length > 0)
    await submitAll([...small.filter(([store]) => !GAME_STORES.includes(store)), ...named]);
  if (saving.peek() !== 'working' || unmovedMedia.size > 0) return;
  await attempt(async (db) => {
    const stores = await olderStores(db);
    if (stores.length === 0) return;
    await atomically(db, stores, (writing) =>
      Promise.all(stores.map((store) => writing.objectStore(store).clear())),
    );
  });
}

/**
 * Settles when the page can open: photos and recordings follow, until `done`. If anything fails the
 * older stores stay, and the next visit starts again.
 */
export async function upgradeDatabase(): Promise<{ done: Promise<void> }> {
  const older = await read(readOlder, undefined);
  if (!older || older.small.length + older.large.length === 0) return { done: Promise.resolve() };
  const first = await submitAll(older.small);
  for (const place of ['localStorage', 'sessionStorage'] as const) {
    const noted = readNote(place, LAST_PLAYER_KEY);
    if (noted === 'first' || (!noted && place === 'localStorage'))
      writeNote(place, LAST_PLAYER_KEY, first);
  }
  return { done: finish(older.small, older.large).catch(console.error) };
}
