// Adds a backup to what is on this device. Every declaration must be loaded.
import { fail, ok, type Result } from '../../engine/result.ts';
import { FORMAT, UNSAVED_KEY } from '../database.ts';
import { declarations } from '../declarations.ts';
import { admitted, apply, type Change, type Report } from '../feed.ts';
import { joinOf } from '../manage-players.ts';
import type { Entry } from '../older/entry.ts';
import { FORMAT_1_STORES } from '../older/format-1.ts';
import { fromOlder, isOlderKind } from '../older/format-2.ts';
import type { RecordKey, StoredRecord } from '../stored-record.ts';
import { attempt } from '../writes.ts';
import { parseBackupFile, type BackupFile } from './file.ts';
import type { Match } from './matches.ts';

export interface Backup extends BackupFile {
  /** In today's format. */
  readonly records: readonly StoredRecord[];
  /** How many of its records are damaged, and so left out. */
  readonly damaged: number;
}

/** What is settled in the preview. */
export interface Choices {
  readonly matches?: readonly Match[];
  /** What is to stay, though it has been deleted here or there. */
  readonly keeps?: readonly RecordKey[];
}

function refusalOf(format: number, entry: Entry): string | undefined {
  const [store, key] = entry;
  const isKnown =
    format < FORMAT
      ? isOlderKind(entry) || FORMAT_1_STORES.includes(store)
      : store === 'media' || (store === 'records' && declarations.has((key as RecordKey)[0]));
  if (isKnown || store === 'damaged') return undefined;
  return store === 'records' ? 'tooNew' : 'damaged';
}

function recordsIn({ format, entries, createdAt }: BackupFile): StoredRecord[] {
  if (format < FORMAT) return fromOlder(entries, { origin: String(createdAt), untimed: 0 }).records;
  return entries.flatMap(([store, key, record]) =>
    store === 'records' ? ({ ...(record as object), key } as StoredRecord) : [],
  );
}

export async function openBackup(blob: Blob): Promise<Result<Backup>> {
  const parsed = await parseBackupFile(blob);
  if (!parsed.ok) return parsed;
  const file = parsed.value;
  const refusal = file.entries.map((entry) => refusalOf(file.format, entry)).find(Boolean);
  if (refusal) return fail(`backup.problem.${refusal}`);
  const all = recordsIn(file).filter(({ key }) => !declarations.get(key[0])?.local);
  const records = all.flatMap((record) => admitted(record) ?? []);
  return ok({ ...file, records, damaged: all.length - records.length });
}

/** Applies changes together with the joins that were settled. `undefined` if they could not be read. */
export function applyJoining(
  arriving: Iterable<Change> | AsyncIterable<Change>,
  { matches = [], keeps = [] }: Choices,
): Promise<Report | undefined> {
  const joined = matches.flatMap(({ arriving, joins, basis }) => {
    if (!joins || basis === 'same') return [];
    return [basis === 'vacancy' ? ([joins, arriving] as const) : ([arriving, joins] as const)];
  });
  async function* changes(): AsyncGenerator<Change> {
    yield* arriving;
    yield* joined.flatMap(([leaving, staying]) => joinOf(leaving, staying));
  }
  const staying = joined.map(([, { id }]): RecordKey => ['players', id]);
  return apply(changes(), { keeps: [...keeps, ...staying] }).catch(() => undefined);
}

/** Gives how many records it changed. If it fails, nothing has changed. */
export async function restore(backup: Backup, choices: Choices = {}): Promise<Result<number>> {
  async function* changes(): AsyncGenerator<Change> {
    yield* backup.readBytes();
    yield* backup.records;
  }
  const report = await applyJoining(changes(), choices);
  if (!report?.isStored) return fail(`backup.problem.${report ? 'storage' : 'damaged'}`);
  for (const [store, key, record] of backup.entries) {
    if (store === 'damaged') await attempt((db) => db.put(store, record, key));
  }
  return ok(report.written.length);
}

/** Stores the play that was kept through a reload. If storage is still lost, it waits for the next. */
export async function resumeUnsavedPlay(): Promise<void> {
  const backup = await openBackup(new Blob([sessionStorage.getItem(UNSAVED_KEY) ?? '']));
  if (!backup.ok || (await restore(backup.value)).ok) sessionStorage.removeItem(UNSAVED_KEY);
}
