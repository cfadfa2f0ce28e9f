// A cache of the state part-way through a long log. It is never backed up, and losing it costs
// only the time to play the log through.
import { hash } from '../engine/hash.ts';
import type { Snapshot } from '../engine/playthrough.ts';
import type { StoredGame } from './games.ts';
import { read } from './reads.ts';
import { persist } from './writes.ts';

/** A snapshot is kept every this many moves. */
export const SNAPSHOT_GAP = 256;

interface Kept extends Snapshot {
  readonly stamp: string;
}

/** A state's shape may change between builds, and this file's address changes with each. */
function stampOf({ id, moves }: StoredGame, count: number): string {
  return [import.meta.url, id, hash(moves.slice(0, count).join())].join(' ');
}

export function keepSnapshot(place: string, log: StoredGame, snapshot: Snapshot): void {
  const key = `snapshot/${place}`;
  const kept: Kept = { ...snapshot, stamp: stampOf(log, snapshot.count) };
  persist(key, (db) => db.put('downloads', kept, key).catch(() => undefined));
}

/** Reads a place's snapshot. What comes back gives it for the log that it was made from. */
export async function readSnapshot(
  place: string,
): Promise<(log: StoredGame) => Snapshot | undefined> {
  const found = await read((db) => db.get('downloads', `snapshot/${place}`), undefined);
  const kept = found as Kept | undefined;
  return (log) => (kept && kept.stamp === stampOf(log, kept.count) ? kept : undefined);
}
