// A game that went another way on another device is kept as a branch, under the id `ID~BRANCH`.
// Two devices may hold one branch under different ids, so branches are told apart by their moves.
import { newId } from '../../chance.ts';
import { keysUnder } from '../database.ts';
import { isCounted, putGame } from '../game-writes.ts';
import { gameIn, type StoredGame } from '../games.ts';
import type { Writing } from '../transaction.ts';
import { recordsIn, type Backup } from './backup.ts';

/** A backup's game on this device: its id here, and whether it was unknown, further on, or neither. */
export interface Arrival {
  readonly id: string;
  readonly as: 'new' | 'longer' | 'known';
}

function trunkOf(id: string): string {
  return id.split('~')[0] ?? id;
}

function startsWith(moves: readonly string[], start: readonly string[]): boolean {
  return start.length <= moves.length && start.every((move, index) => move === moves[index]);
}

/** Every way that a game has gone on this device, the shortest first. */
async function branchesOf(writing: Writing, trunk: string): Promise<StoredGame[]> {
  const games = writing.objectStore('games');
  const branches: StoredGame[] = [];
  for (const id of await games.getAllKeys(IDBKeyRange.bound(trunk, `${trunk}~~`))) {
    if (trunkOf(id as string) !== trunk) continue;
    const chunks = await writing.objectStore('moves').getAll(keysUnder(id));
    const branch = gameIn(await games.get(id), chunks);
    if (branch) branches.push(branch);
  }
  return branches.sort((a, b) => a.length - b.length);
}

/** `taken` holds the ids that the backup's other games have been given. */
async function place(
  writing: Writing,
  { id, moves }: StoredGame,
  taken: ReadonlySet<string>,
): Promise<Arrival> {
  const branches = await branchesOf(writing, trunkOf(id));
  const free = branches.filter((own) => !taken.has(own.id));
  const known = free.find((own) => startsWith(own.moves, moves));
  if (known) return { id: known.id, as: 'known' };
  for (const own of free.reverse()) {
    const open = startsWith(moves, own.moves) && !(await isCounted(writing, own.id));
    if (open) return { id: own.id, as: 'longer' };
  }
  const inUse = branches.some((own) => own.id === id);
  return { id: inUse ? `${trunkOf(id)}~${newId()}` : id, as: 'new' };
}

/** The longest first, so that no branch is taken for a game that is only its beginning. */
function gamesIn(backup: Backup): StoredGame[] {
  const logs = new Map<unknown, unknown[]>();
  for (const [store, key, chunk] of backup.entries) {
    if (store !== 'moves') continue;
    const [id] = key as string[];
    if (!logs.get(id)?.push(chunk)) logs.set(id, [chunk]);
  }
  return recordsIn(backup, 'games')
    .flatMap((record) => gameIn(record, logs.get((record as { id: unknown }).id) ?? []) ?? [])
    .sort((a, b) => b.length - a.length);
}

/** Stores the logs that are new or further on, and tells what became of each id in the backup. */
export async function mergeLogs(writing: Writing, backup: Backup): Promise<Map<string, Arrival>> {
  const arrivals = new Map<string, Arrival>();
  const taken = new Set<string>();
  for (const arriving of gamesIn(backup)) {
    const { id, as } = await place(writing, arriving, taken);
    const { moves, ...head } = arriving;
    if (as !== 'known') await putGame(writing, { head: { ...head, id }, moves }, 0);
    taken.add(id);
    arrivals.set(head.id, { id, as });
  }
  return arrivals;
}
