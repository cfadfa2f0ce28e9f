// Adds a backup to what is on this device. Every declaration must be loaded.
import { fail, ok, type Result } from '../../engine/result.ts';
import { atomically, storesOf, UNSAVED_KEY, type Entry, type Writing } from '../database.ts';
import {
  checkedRecord,
  declarations,
  FORMAT_1_STORES,
  isDeleted,
  kindOf,
  ownersFirst,
  writeRecord,
  writeRecords,
  type Fields,
  type Format1Store,
} from '../declarations.ts';
import { migrate, type Format1Records } from '../format-1.ts';
import { GAME_STORES } from '../games.ts';
import { askForLastingStorage } from '../lasting.ts';
import { announceChanges } from '../live-records.ts';
import { reloadPlayers, type Player } from '../players.ts';
import { changedAt, valueOf, type RecordKey, type StoredRecord } from '../stored-record.ts';
import { attempt } from '../writes.ts';
import { parseBackupFile, type BackupFile } from './file.ts';
import { mergeGames } from './merge-games.ts';
import { admitPlayers, withPlayer, type Match } from './merge-players.ts';

type AnyRecord = StoredRecord<Fields>;

export interface Backup extends BackupFile {
  /** Its players, the earliest first. */
  readonly players: readonly Player[];
  /** Its other declared records, in today's format, but for those with bytes. */
  readonly records: readonly AnyRecord[];
  /** The declared records that one of its entries stands for. */
  recordsOf(entry: Entry): AnyRecord[];
}

function isFormat1(store: string): store is Format1Store {
  return (FORMAT_1_STORES as readonly string[]).includes(store);
}

function refusalOf([store, key]: Entry): string | undefined {
  if (store === 'records') return declarations.has((key as RecordKey)[0]) ? undefined : 'tooNew';
  const known = isFormat1(store) || [...GAME_STORES, 'damaged'].includes(store);
  return known ? undefined : 'damaged';
}

export async function openBackup(blob: Blob): Promise<Result<Backup>> {
  const parsed = await parseBackupFile(blob);
  if (!parsed.ok) return parsed;
  const file = parsed.value;
  const refusal = [...file.entries, ...file.large].map(refusalOf).find(Boolean);
  if (refusal) return fail(`backup.problem.${refusal}`);
  const others: Format1Records = Object.fromEntries(
    FORMAT_1_STORES.map((name) => [
      name,
      file.entries.flatMap(([store, , record]) => (store === name ? [record] : [])),
    ]),
  );
  function recordsOf([store, key, record]: Entry): AnyRecord[] {
    if (isFormat1(store)) return migrate(store, record, others, 0);
    const kind = store === 'records' ? kindOf(key as RecordKey) : undefined;
    const whole = kind && kind.backup !== false ? checkedRecord(kind, record) : undefined;
    return whole && whole.key[0] === kind?.store ? [whole] : [];
  }
  const all = file.entries.flatMap(recordsOf);
  const values = all.flatMap((one) => (one.key[0] === 'players' && (valueOf(one) as Player)) || []);
  const players = [...new Map(values.map((one) => [one.id, one])).values()];
  players.sort((a, b) => a.createdAt - b.createdAt);
  return ok({
    ...file,
    players,
    records: all.filter(({ key }) => key[0] !== 'players'),
    recordsOf,
  });
}

/** A record that is deleted only on this device comes back, as if edited just after that. */
function revived(arriving: AnyRecord, stored: AnyRecord | undefined): AnyRecord {
  if (kindOf(arriving.key).tombstones !== 'local' || stored?.edits.length !== 0) return arriving;
  const earliest = changedAt(stored) + 1;
  const edits = arriving.edits.map(({ at, value }) => ({ at: Math.max(at, earliest), value }));
  return { ...arriving, edits };
}

/** The work of one restore. */
interface Restoring {
  readonly backup: Backup;
  /** The id on this device of each of the backup's players. */
  readonly ids: ReadonlyMap<string, string>;
  /** Stored ahead of the rest, to be taken out again if the rest fails. */
  readonly added: Pick<AnyRecord, 'key' | 'parent'>[];
  readonly records: AnyRecord[];
  readonly damaged: Entry[];
}

/**
 * Stores each photo or recording that is new here, in a transaction of its own, so that one at a
 * time is in memory. One that replaces another waits for the rest, so that it can be undone.
 */
async function addLarge(restoring: Restoring): Promise<boolean> {
  const { backup, ids, added, records, damaged } = restoring;
  if (backup.large.length === 0) return true;
  for await (const entry of backup.readLarge()) {
    if (entry[0] === 'damaged') damaged.push(entry);
    for (const record of backup.recordsOf(entry).map((one) => withPlayer(one, ids))) {
      const { key, parent } = record;
      const done = await attempt((db) =>
        atomically(db, ['records'], async (writing) => {
          const own = (await writing.objectStore('records').get(key)) as AnyRecord | undefined;
          if (own && changedAt(own) >= changedAt(record) && !kindOf(key).merge) return;
          if (own) return void records.push(record);
          added.push({ key, parent });
          await writeRecord(writing, key, () => record, { evenIfOrphaned: true });
        }),
      );
      if (!done) return false;
    }
  }
  return true;
}

async function addRest(writing: Writing, restoring: Restoring, resuming: boolean): Promise<void> {
  const { backup, ids, added, records, damaged } = restoring;
  const changes = ownersFirst()
    .flatMap(({ store }) => records.filter(({ key }) => key[0] === store))
    .map((record) => ({ key: record.key, make: (stored?: AnyRecord) => revived(record, stored) }));
  await writeRecords(writing, changes);
  for (const { key, parent } of added) {
    if (parent && (await isDeleted(writing, parent)))
      await writing.objectStore('records').delete(key);
  }
  await mergeGames(writing, backup.entries, ids, resuming);
  for (const [, key, record] of damaged) await writing.objectStore('damaged').put(record, key);
}

/**
 * If it fails, nothing has changed. `resuming` is for this device's own unsaved play, whose games
 * take their slots from those that are stored.
 */
export async function restore(
  backup: Backup,
  matches: readonly Match[],
  { resuming = false } = {},
): Promise<Result<undefined>> {
  const { ids, admit } = admitPlayers(matches);
  const records = backup.records.map((record) => withPlayer(record, ids));
  const damaged = backup.entries.filter(([store]) => store === 'damaged');
  const restoring: Restoring = { backup, ids, added: [], records, damaged };
  const hasLarge = await addLarge(restoring).catch(() => undefined);
  const restored =
    hasLarge &&
    (await attempt((db) =>
      atomically(db, storesOf(db), async (writing) => {
        await admit(writing);
        await addRest(writing, restoring, resuming);
      }),
    ));
  if (!restored) {
    await attempt((db) => Promise.all(restoring.added.map(({ key }) => db.delete('records', key))));
    return fail(`backup.problem.${hasLarge === undefined ? 'damaged' : 'storage'}`);
  }
  askForLastingStorage();
  await reloadPlayers();
  announceChanges();
  return ok(undefined);
}

/** Stores the play that was kept through a reload. If storage is still lost, it waits for the next. */
export async function resumeUnsavedPlay(): Promise<void> {
  const backup = await openBackup(new Blob([sessionStorage.getItem(UNSAVED_KEY) ?? '']));
  if (backup.ok) {
    const own = backup.value.players.map((one): Match => ({
      arriving: one,
      joins: one,
      basis: 'same',
    }));
    if (!(await restore(backup.value, own, { resuming: true })).ok) return;
  }
  sessionStorage.removeItem(UNSAVED_KEY);
}
