import { storesOf, type StoreName } from '../database.ts';
import { askForLastingStorage } from '../lasting.ts';
import { reloadPlayers } from '../players.ts';
import { atomically, type Writing } from '../transaction.ts';
import { attempt } from '../writes.ts';
import { recordsIn, type Backup, type Entry } from './backup.ts';
import { mergeGames } from './merge-games.ts';
import { mergePlayers } from './merge-players.ts';

/** These have rules of their own. Every other store is merged record by record. */
const WITH_RULES: readonly StoreName[] = [
  'players',
  'games',
  'moves',
  'slots',
  'results',
  'tallies',
];

type Fields = Readonly<Record<string, unknown>> | null | undefined;

function withPlayers(entry: Entry, ids: ReadonlyMap<unknown, string>): Entry {
  const [store, key, record] = entry;
  const player = ids.get((record as Fields)?.player);
  return player === undefined ? entry : [store, key, { ...(record as object), player }];
}

/** This device's copy of a record stays, unless the backup's was changed later. */
function merged(store: StoreName, own: Fields, arriving: Fields): Fields {
  if (own === undefined || Number(arriving?.changedAt) > Number(own?.changedAt)) return arriving;
  if (store !== 'settings') return own;
  // Choosing a language on a new device, to find Restore, must not cost the other settings.
  return { ...own, values: { ...(arriving?.values as Fields), ...(own?.values as Fields) } };
}

async function mergeRecord(writing: Writing, [name, givenKey, record]: Entry): Promise<void> {
  const store = writing.objectStore(name);
  const { keyPath } = store;
  const field = (part: string): unknown => (record as Fields)?.[part];
  const key = Array.isArray(keyPath) ? keyPath.map(field) : keyPath ? field(keyPath) : givenKey;
  const own = (await store.get(key as IDBValidKey)) as Fields;
  const kept = merged(name, own, record as Fields);
  if (kept !== own) await store.put(kept, keyPath ? undefined : givenKey);
}

/** Adds a backup to what is on this device. False means that storage refused, and nothing changed. */
export async function restore(backup: Backup): Promise<boolean> {
  const restored = await attempt((db) =>
    atomically(db, storesOf(db), async (writing) => {
      const ids = await mergePlayers(writing, recordsIn(backup, 'players'));
      const entries = backup.entries.map((entry) => withPlayers(entry, ids));
      await mergeGames(writing, { ...backup, entries });
      for (const entry of entries) {
        if (!WITH_RULES.includes(entry[0])) await mergeRecord(writing, entry);
      }
    }),
  );
  if (!restored) return false;
  askForLastingStorage();
  await reloadPlayers();
  return true;
}
