import { fingerprint } from '../../../engine/hash.ts';
import { keysUnder } from '../database.ts';
import { countOnce, isCounted, putGame } from '../game-writes.ts';
import {
  gameIn,
  heldIn,
  NO_GAME,
  seatOf,
  slotSchema,
  type Held,
  type StoredGame,
} from '../games.ts';
import { resultSchema } from '../history.ts';
import { checked, stamped } from '../records.ts';
import { keepAsSpare } from '../spares.ts';
import type { Writing } from '../transaction.ts';
import { recordsIn, type Backup } from './backup.ts';

/** What a backup's game is to this device: unknown, further on, or nothing new. */
interface Arrival {
  readonly id: string;
  readonly as: 'new' | 'longer' | 'known';
}

function startsWith(moves: readonly string[], start: readonly string[]): boolean {
  return start.length <= moves.length && start.every((move, index) => move === moves[index]);
}

async function compare(writing: Writing, { id, moves }: StoredGame): Promise<Arrival | undefined> {
  const record = await writing.objectStore('games').get(id);
  const chunks = await writing.objectStore('moves').getAll(keysUnder(id));
  const own = record === undefined ? undefined : gameIn(record, chunks);
  if (!own) return { id, as: 'new' };
  if (startsWith(own.moves, moves)) return { id, as: 'known' };
  const longer = startsWith(moves, own.moves) && !(await isCounted(writing, id));
  return longer ? { id, as: 'longer' } : undefined;
}

/** A game that went another way on the other device is kept under an id made from its moves. */
async function mergeGame(writing: Writing, game: StoredGame): Promise<Arrival> {
  const arrival = await compare(writing, game);
  if (!arrival) return mergeGame(writing, { ...game, id: game.id + fingerprint(game.moves) });
  const { moves, ...head } = game;
  if (arrival.as !== 'known') await putGame(writing, { head, moves }, 0);
  return arrival;
}

/** A game that is in progress here, or a daily puzzle that was tried here, keeps its slot. */
async function seat(writing: Writing, arriving: Held): Promise<void> {
  const slots = writing.objectStore('slots');
  if (seatOf(arriving).slot !== arriving.slot) return keepAsSpare(writing, arriving);
  const own = await heldIn(slots, arriving);
  // A set deal's slot, such as `daily/2027-01-31`, holds its result too.
  const setDeal = arriving.slot.includes('/');
  const free = !own?.inProgress && !(own?.ended && setDeal);
  const wanted = !own || arriving.inProgress || (arriving.ended && setDeal);
  if (free && wanted) {
    await slots.put(stamped({ ...arriving, revision: (own?.revision ?? 0) + 1 }));
  } else await keepAsSpare(writing, arriving);
}

/** Brings up to date the slot that a game is in here, wherever that is. False if it is in none. */
async function advance(
  writing: Writing,
  { player, game, id, inProgress, ended }: Held,
): Promise<boolean> {
  const slots = writing.objectStore('slots');
  const own = (await slots.getAll(keysUnder(player, game)))
    .map((record) => checked('slots', slotSchema, record))
    .find((held) => held?.id === id);
  if (own) await slots.put(stamped({ ...own, inProgress, ended, revision: own.revision + 1 }));
  return own !== undefined;
}

function chunksById({ entries }: Backup): Map<unknown, unknown[]> {
  const logs = new Map<unknown, unknown[]>();
  for (const [store, key, chunk] of entries) {
    if (store !== 'moves') continue;
    const [id] = key as string[];
    if (!logs.get(id)?.push(chunk)) logs.set(id, [chunk]);
  }
  return logs;
}

/** Adds a backup's games, slots and results, without undoing any play on this device. */
export async function mergeGames(writing: Writing, backup: Backup): Promise<void> {
  const logs = chunksById(backup);
  const arrivals = new Map<string, Arrival>();
  for (const record of recordsIn(backup, 'games')) {
    const game = gameIn(record, logs.get((record as { id?: unknown }).id) ?? []);
    if (game) arrivals.set(game.id, await mergeGame(writing, game));
  }
  for (const record of recordsIn(backup, 'slots')) {
    const held = checked('slots', slotSchema, record);
    const arrival = arrivals.get(held?.id ?? NO_GAME);
    if (!held || !arrival || arrival.as === 'known') continue;
    const arriving = { ...held, id: arrival.id };
    if (!(await advance(writing, arriving))) await seat(writing, arriving);
  }
  for (const record of recordsIn(backup, 'results')) {
    const result = checked('results', resultSchema, record);
    if (!result) continue;
    // The record itself is stored, with whatever the schema does not know of.
    await countOnce(writing, {
      ...(record as object),
      ...result,
      id: arrivals.get(result.id)?.id ?? result.id,
    });
  }
}
