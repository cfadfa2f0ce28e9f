// A cache of the state part-way through a long log. It is never backed up, and losing it costs
// only the time to play the log through.
import { hash } from '../engine/hash.ts';
import type { Playthrough, Snapshot } from '../engine/playthrough.ts';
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

/** The one snapshot of a place where games are played. */
export interface Snapshots {
  /** Gives it only for the log that it was made from. */
  find(log: StoredGame): Snapshot | undefined;
  keep(log: StoredGame, game: Playthrough): void;
}

export async function openSnapshots(place: string): Promise<Snapshots> {
  const key = `snapshot/${place}`;
  const kept = (await read<unknown>((db) => db.get('downloads', key), undefined)) as
    Kept | undefined;
  return {
    find: (log) => (kept && kept.stamp === stampOf(log, kept.count) ? kept : undefined),
    keep(log, game) {
      if (log.length < SNAPSHOT_GAP) return;
      const latest: Kept = { ...game.snapshot, stamp: stampOf(log, game.snapshot.count) };
      persist(key, (db) => db.put('downloads', latest, key).catch(() => undefined));
    },
  };
}
