// Adds games, slots and results to those on this device, without undoing any play.
// A game that went another way on another device is kept as a branch, under the id `ID~BRANCH`.
// Two devices may hold one branch under different ids, so branches are told apart by their moves.
import { newId } from '../../platform/chance.ts';
import {
  deleteGame,
  gameIn,
  keepAsSpare,
  putGame,
  readLog,
  slotIn,
  wholeSlots,
  type StoredGame,
} from '../games.ts';
import { type SlotRecord } from '../slots.ts';
import { stamped } from '../reads.ts';
import { isCounted, wholeResults, withResult, type GameResult, type Tally } from '../results.ts';
import { keysUnder, type Entry, type Writing } from '../database.ts';

/** An arriving game on this device: its id here, and whether it was unknown, further on, or neither. */
interface Arrival {
  readonly id: string;
  readonly as: 'new' | 'longer' | 'known';
}

interface Merging {
  readonly writing: Writing;
  /** By the id that each game came with. */
  readonly arrivals: Map<string, Arrival>;
  readonly results: Map<string, GameResult>;
  /** The players whose results have changed. */
  readonly changed: Set<string>;
}

function trunkOf(id: string): string {
  return id.split('~')[0] ?? id;
}

function startsWith(moves: readonly string[], start: readonly string[]): boolean {
  return start.length <= moves.length && start.every((move, index) => move === moves[index]);
}

/** Every way that a game has gone on this device, the shortest first. */
async function branchesOf(writing: Writing, trunk: string): Promise<StoredGame[]> {
  const ids = await writing.objectStore('games').getAllKeys(IDBKeyRange.bound(trunk, `${trunk}~~`));
  const own = (ids as string[]).filter((id) => trunkOf(id) === trunk);
  const branches = await Promise.all(own.map((id) => readLog(writing, id)));
  return branches.flatMap((branch) => branch ?? []).sort((a, b) => a.length - b.length);
}

/** `taken` holds the ids that the other arriving games have been given. */
async function place(
  writing: Writing,
  { id, player, moves }: StoredGame,
  taken: ReadonlySet<string>,
): Promise<Arrival> {
  const branches = await branchesOf(writing, trunkOf(id));
  const free = branches.filter((own) => own.player === player && !taken.has(own.id));
  const known = free.find((own) => startsWith(own.moves, moves));
  if (known) return { id: known.id, as: 'known' };
  for (const own of free.reverse()) {
    const open = startsWith(moves, own.moves) && !(await isCounted(writing, own.id));
    if (open) return { id: own.id, as: 'longer' };
  }
  const inUse = branches.some((own) => own.id === id);
  return { id: inUse ? `${trunkOf(id)}~${newId()}` : id, as: 'new' };
}

/** Stores the logs that are new or further on. */
async function mergeLogs({ writing, arrivals }: Merging, games: StoredGame[]): Promise<void> {
  const taken = new Set<string>();
  // The longest first, so that no branch is taken for a game that is only its beginning.
  for (const game of games.sort((a, b) => b.length - a.length)) {
    const { id, as } = await place(writing, game, taken);
    if (as !== 'known') await putGame(writing, { ...game, id }, 0);
    taken.add(id);
    arrivals.set(game.id, { id, as });
  }
}

async function takeSlot(writing: Writing, arriving: SlotRecord, own?: SlotRecord): Promise<void> {
  await writing
    .objectStore('slots')
    .put(stamped({ ...arriving, revision: (own?.revision ?? 0) + 1 }));
}

/** A game in progress here keeps its slot, and the arriving one becomes a spare. */
async function placeInSlot(
  writing: Writing,
  arriving: SlotRecord,
  resuming: boolean,
): Promise<void> {
  if (arriving.spareFor) return keepAsSpare(writing, arriving);
  const own = await slotIn(writing, arriving);
  const free = !own || (!own.inProgress && arriving.inProgress);
  if (!free && !resuming) return keepAsSpare(writing, arriving);
  if (own) await keepAsSpare(writing, own);
  await takeSlot(writing, arriving, own);
}

/** Orders attempts at one deal: the first to finish, then one that is begun, then the rest. */
function rankOf({ ended, inProgress }: SlotRecord, result: GameResult | undefined): number {
  if (ended) return result?.endedAt ?? Number.MAX_SAFE_INTEGER;
  return inProgress ? Number.MAX_VALUE : Infinity;
}

/** Of two attempts at a deal that is played once, such as a daily puzzle, only the first is kept. */
async function keepFirstAttempt(
  merging: Merging,
  slot: SlotRecord,
  arrival: Arrival,
): Promise<void> {
  const { writing, results, changed } = merging;
  const own = await slotIn(writing, slot);
  if (own?.id === arrival.id) return;
  const stored = own && (await writing.objectStore('results').get(own.id));
  if (own && rankOf(own, wholeResults([stored])[0]) <= rankOf(slot, results.get(slot.id))) {
    results.delete(slot.id);
    if (arrival.as === 'new') await deleteGame(writing, arrival.id);
    return;
  }
  await takeSlot(writing, { ...slot, id: arrival.id }, own);
  if (!own) return;
  await deleteGame(writing, own.id);
  await writing.objectStore('results').delete(own.id);
  changed.add(own.player);
}

/** This device's slots, by the game that each holds. */
async function slotsByGame(writing: Writing): Promise<Map<string, SlotRecord>> {
  const slots = wholeSlots(await writing.objectStore('slots').getAll());
  return new Map(slots.map((slot) => [slot.id, slot]));
}

async function mergeSlots(merging: Merging, slots: SlotRecord[], resuming: boolean): Promise<void> {
  const { writing, arrivals, results } = merging;
  const endedSlots = new Set(slots.flatMap(({ id, ended }) => (ended ? [id] : [])));
  const here = await slotsByGame(writing);
  // First, so that a game which has ended there frees its slot for the one that followed it.
  for (const [id, arrival] of arrivals) {
    const own = here.get(arrival.id);
    const ended = endedSlots.has(id) || (results.get(id)?.outcome ?? 'left') !== 'left';
    if (own && arrival.as !== 'known')
      await takeSlot(writing, { ...own, inProgress: !ended, ended }, own);
  }
  for (const slot of slots) {
    const arrival = arrivals.get(slot.id);
    if (!arrival) continue;
    if (slot.once && !slot.spareFor) await keepFirstAttempt(merging, slot, arrival);
    else if (arrival.as !== 'known' && !here.has(arrival.id)) {
      await placeInSlot(writing, { ...slot, id: arrival.id }, resuming);
    }
  }
}

/** Adds a player's totals up again from their results. */
async function recount(writing: Writing, player: string): Promise<void> {
  const stored = await writing.objectStore('results').index('time').getAll(keysUnder(player));
  const totals = new Map<string, Tally>();
  for (const result of wholeResults(stored)) {
    const key = JSON.stringify([result.game, result.variant]);
    totals.set(key, withResult(totals.get(key), result));
  }
  const tallies = writing.objectStore('tallies');
  await tallies.delete(keysUnder(player));
  for (const tally of totals.values()) await tallies.put(stamped(tally));
}

async function mergeResults({ writing, arrivals, results, changed }: Merging): Promise<void> {
  const here = await slotsByGame(writing);
  for (const result of results.values()) {
    const { id } = arrivals.get(result.id) ?? result;
    // A game that was given up there, and goes on here, gets its one result when it ends here.
    if (result.outcome === 'left' && here.get(id)?.inProgress) continue;
    if (await isCounted(writing, id)) continue;
    await writing.objectStore('results').put(stamped({ ...result, id }));
    changed.add(result.player);
  }
  for (const player of changed) await recount(writing, player);
}

/** `ids` gives the id that each player has here. `resuming` lets arriving games take their slots. */
export async function mergeGames(
  writing: Writing,
  entries: readonly Entry[],
  ids: ReadonlyMap<string, string>,
  resuming: boolean,
): Promise<void> {
  const recordsIn = (name: string): unknown[] =>
    entries.flatMap(([store, , record]) => (store === name ? [record] : []));
  const owned = <T extends { player: string }>(record: T): T => ({
    ...record,
    player: ids.get(record.player) ?? record.player,
  });
  const logs = new Map<unknown, unknown[]>();
  for (const [store, key, chunk] of entries) {
    const [id] = key as string[];
    if (store === 'moves' && !logs.get(id)?.push(chunk)) logs.set(id, [chunk]);
  }
  const games = recordsIn('games').flatMap(
    (head) => gameIn(head, logs.get((head as { id?: unknown } | null)?.id) ?? []) ?? [],
  );
  const results = new Map(wholeResults(recordsIn('results')).map((one) => [one.id, owned(one)]));
  const merging: Merging = { writing, arrivals: new Map(), results, changed: new Set() };
  await mergeLogs(merging, games.map(owned));
  await mergeSlots(merging, wholeSlots(recordsIn('slots')).map(owned), resuming);
  await mergeResults(merging);
}
