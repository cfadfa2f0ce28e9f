// Recently deleted. A record waits there whole, and what is part of it stays where it was, out of
// reach. Every declaration must be loaded.
import * as v from 'valibot';
import { dayAt } from '../platform/dates.ts';
import { declarations, isWithin, kindOf, type Declaration } from './declarations.ts';
import { defineRecord } from './define-record.ts';
import { arrivalOf, type Door, type Hooks } from './door.ts';
import { changeNow } from './live-records.ts';
import { currentIdOf, players } from './players.ts';
import { read } from './reads.ts';
import { readRows, type Rows } from './rows.ts';
import { contentOf, isBinned, isLive, makeKey, renewed, tombstoneOf } from './stored-record.ts';
import type { Fields, RecordKey, StoredRecord } from './stored-record.ts';
import { attempt } from './writes.ts';

/** Counted in dates on which Parlour was opened, so that one wrong date cannot empty the bin. */
export const DAYS_KEPT = 30;

/** A record of a kind that has a `binName`. */
export interface Named {
  readonly key: RecordKey;
  readonly name: string;
  readonly value: Fields;
  /** The names of what it is part of, the nearest first. */
  readonly wholes?: readonly string[];
}

export interface Binned extends Named {
  readonly binnedAt: number;
}

export function named(record: StoredRecord): Named {
  const { binName, merge } = kindOf(record.key);
  const value = contentOf(record, merge) ?? {};
  return { key: record.key, name: binName?.(value) ?? '', value };
}

/** The dates on which each thing in the bin has been seen there, and the last that was counted. */
const binDates = defineRecord({
  store: 'bin-dates',
  key: ['id'],
  schema: v.object({
    id: v.literal('device'),
    today: v.string(),
    dates: v.record(v.string(), v.array(v.string())),
  }),
  local: true,
});

/** Of players who were joined, one stands for all, and only once all are deleted. */
function standsAlone({ key }: StoredRecord, index: number, all: StoredRecord[]): boolean {
  if (key[0] !== 'players') return true;
  const id = currentIdOf(key[1]);
  const group = all.filter((one) => one.key[0] === 'players' && currentIdOf(one.key[1]) === id);
  const first = group.find((one) => one.key[1] === id) ?? group[0];
  return first === all[index] && !players.peek().some((one) => one.id === id);
}

async function binReplaced(door: Door): Promise<void> {
  for (const kind of declarations.values()) await (kind as Hooks).binReplaced?.(door);
}

/** Everything in anyone's Recently deleted, the latest first. */
async function readEveryBin(): Promise<Binned[]> {
  await changeNow(binReplaced);
  const records = await readRows((rows) => rows.lookUp(['$binned']), []);
  const binned = records
    .filter(standsAlone)
    .map((record) => ({ ...named(record), binnedAt: record.binnedAt ?? 0 }));
  return binned.sort((a, b) => b.binnedAt - a.binnedAt);
}

async function wholesOf(rows: Rows, key: RecordKey): Promise<string[]> {
  const { belongsTo } = kindOf(key);
  if (belongsTo === undefined) return [];
  const above = makeKey(belongsTo, key.slice(1, kindOf([belongsTo]).key.length + 1));
  const record = await rows.get(above);
  return [...(record?.edits.length ? [named(record).name] : []), ...(await wholesOf(rows, above))];
}

/** What this player has deleted, and the deleted players. A part of a deleted thing is left out. */
export async function readBin(player: string): Promise<Binned[]> {
  const own = (await readEveryBin()).filter(({ key }) => key[0] === 'players' || key[1] === player);
  const stores = new Set([...declarations.values()].map(({ belongsTo }) => belongsTo));
  const wholes = own.filter(({ key }) => stores.has(key[0]));
  const shown = own.filter(
    (one) => !wholes.some((other) => other !== one && isWithin(one.key, other.key)),
  );
  return readRows(
    (rows) =>
      Promise.all(shown.map(async (one) => ({ ...one, wholes: await wholesOf(rows, one.key) }))),
    shown,
  );
}

/** A record, or all those of one person. */
async function recordsAt(door: Door, key: RecordKey): Promise<StoredRecord[]> {
  if (key[0] !== 'players') return door.under(key);
  const all = await door.under(['players']);
  return all.filter((one) => door.idOf(one.key[1]) === door.idOf(key[1]));
}

/** Its parts are renewed too, since another device may be emptying its own bin of them. */
export async function restoreFromBin(key: RecordKey): Promise<boolean> {
  const written = await changeNow(async (door) => {
    await binReplaced(door);
    const binned = (await recordsAt(door, key)).filter(isBinned);
    const parts = binned.length > 0 ? (await door.within(key)).filter(isLive) : [];
    const all = [...binned, ...parts].map((one) => renewed(one, kindOf(one.key).merge));
    await door.write(all.map(arrivalOf));
    const { onRestore, merge }: Declaration & Hooks = kindOf(key);
    for (const one of binned) await onRestore?.(contentOf(one, merge) ?? {}, door);
  });
  return written !== undefined;
}

async function destroy(door: Door, key: RecordKey): Promise<void> {
  const records = await recordsAt(door, key);
  if (records.some(isLive)) return;
  const held = [...records, ...(await door.within(key))].filter(({ edits }) => edits.length > 0);
  await door.write(held.map(tombstoneOf).map(arrivalOf));
}

/** Also removes the copies that were set aside because they could not be read. */
function dropDamaged(keys: readonly RecordKey[]): Promise<boolean> {
  return attempt(async (db) => {
    for await (const cursor of db.transaction('damaged', 'readwrite').store) {
      const { record } = cursor.value as { record?: { key?: unknown; player?: string } | null };
      const key = (Array.isArray(record?.key) ? record.key : ['', record?.player]) as RecordKey;
      if (keys.some((one) => isWithin(key, one))) await cursor.delete();
    }
  });
}

/** Removes things that are in the bin, with their parts and their bytes. False if storage refused. */
export async function deleteForGood(keys: readonly RecordKey[]): Promise<boolean> {
  const written = await changeNow(async (door) => {
    await binReplaced(door);
    for (const key of keys) await destroy(door, key);
  });
  return written !== undefined && dropDamaged(keys);
}

/** Removes what has arrived since, or been written by a tab that had not heard, for a thing gone. */
async function dropOrphans(): Promise<void> {
  const wholes = new Set([...declarations.values()].map(({ belongsTo }) => belongsTo ?? 'players'));
  await changeNow(async (door) => {
    for (const store of wholes) {
      for (const { key } of await door.under([store])) {
        const isGone = (await recordsAt(door, key)).every(({ edits }) => edits.length === 0);
        if (isGone) await destroy(door, key);
      }
    }
  });
}

/** Once a day: ages what is in the bin, and removes whatever nothing needs. */
export async function tidyBin(): Promise<void> {
  const [today, counted] = [dayAt(), await binDates.get('device')];
  if (counted?.today === today) return;
  const aged = (await readEveryBin()).map(({ key, binnedAt }) => {
    const name = JSON.stringify([key, binnedAt]);
    return { key, name, dates: [...new Set([...(counted?.dates[name] ?? []), today])] };
  });
  const dates = Object.fromEntries(aged.map(({ name, dates }) => [name, dates]));
  binDates.put({ id: 'device', today, dates });
  await deleteForGood(aged.flatMap(({ key, dates }) => (dates.length > DAYS_KEPT ? [key] : [])));
  await dropOrphans();
  // A restore that was cut off leaves bytes that nothing names.
  const media = await read((db) => db.getAllKeys('media'), []);
  await changeNow((door) => door.dropMedia(media.map(String)));
}
