import { countOnce } from '../game-writes.ts';
import { heldIn, seatOf, wholeSlots, type Held } from '../games.ts';
import { resultSchema } from '../history.ts';
import { checked, stamped } from '../records.ts';
import type { GameResult } from '../results.ts';
import { keepAsSpare } from '../spares.ts';
import type { Writing } from '../transaction.ts';
import { recordsIn, type Backup } from './backup.ts';
import { mergeLogs, type Arrival } from './merge-logs.ts';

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

/** This device's slots, by the game that each holds. */
async function slotsByGame(writing: Writing): Promise<Map<string, Held>> {
  const slots = wholeSlots(await writing.objectStore('slots').getAll());
  return new Map(slots.map((held) => [held.id, held]));
}

/** Tells a slot, and so any tab that is open on it, that its game has moved on. */
async function advance(writing: Writing, own: Held, ended: boolean): Promise<void> {
  const advanced = { ...own, inProgress: !ended, ended, revision: own.revision + 1 };
  await writing.objectStore('slots').put(stamped(advanced));
}

async function mergeSlots(
  writing: Writing,
  arrivals: ReadonlyMap<string, Arrival>,
  slots: readonly Held[],
  results: readonly GameResult[],
): Promise<void> {
  const endings = [
    ...slots.filter(({ ended }) => ended),
    ...results.filter(({ outcome }) => outcome !== 'left'),
  ];
  const ended = new Set(endings.map(({ id }) => id));
  const here = await slotsByGame(writing);
  // First, so that a game which has ended there frees its slot for the one that followed it.
  for (const [id, arrival] of arrivals) {
    const own = here.get(arrival.id);
    if (own && arrival.as !== 'known') await advance(writing, own, ended.has(id));
  }
  for (const held of slots) {
    const arrival = arrivals.get(held.id);
    if (!arrival || arrival.as === 'known' || here.has(arrival.id)) continue;
    await seat(writing, { ...held, id: arrival.id });
  }
}

async function mergeResults(
  writing: Writing,
  arrivals: ReadonlyMap<string, Arrival>,
  results: readonly GameResult[],
): Promise<void> {
  const here = await slotsByGame(writing);
  for (const result of results) {
    const { id } = arrivals.get(result.id) ?? result;
    // A game that was given up there, and goes on here, gets its one result when it ends here.
    if (result.outcome === 'left' && here.get(id)?.inProgress) continue;
    await countOnce(writing, { ...result, id });
  }
}

/** Adds a backup's games, slots and results, without undoing any play on this device. */
export async function mergeGames(writing: Writing, backup: Backup): Promise<void> {
  const slots = wholeSlots(recordsIn(backup, 'slots'));
  // A result is stored with whatever the schema does not know of.
  const results = recordsIn(backup, 'results').filter((record): record is GameResult =>
    Boolean(checked('results', resultSchema, record)),
  );
  const arrivals = await mergeLogs(writing, backup);
  await mergeSlots(writing, arrivals, slots, results);
  await mergeResults(writing, arrivals, results);
}
