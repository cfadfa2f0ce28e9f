// Games as they are stored: a head, a log in pieces, and the slot that points at them. They have
// stores of their own, since a move appends to a log and logs merge by their moves.
import type { IDBPTransaction } from 'idb';
import * as v from 'valibot';
import {
  atomically,
  keysUnder,
  type Entry,
  type StoreName,
  type Stores,
  type Writing,
} from './database.ts';
import { checked, read, setAside, stamped } from './reads.ts';
import { slotSchema, type Slot, type SlotRecord } from './slots.ts';
import { attempt } from './writes.ts';

/** Everything in these belongs to a player. A restore adds up `tallies` again from `results`. */
export const GAME_STORES = ['slots', 'games', 'moves', 'results', 'tallies'] as const;

/** A log is stored in pieces of this many moves, so a move rewrites only the last piece. */
const MOVES_PER_CHUNK = 64;

export type Reading = IDBPTransaction<Stores, StoreName[], 'readonly'> | Writing;

/** The `id` in a slot that has been emptied. */
const NO_GAME = '';

const headSchema = v.object({
  id: v.string(),
  player: v.string(),
  game: v.string(),
  setup: v.unknown(),
  length: v.number(),
  helped: v.boolean(),
  /** Some of its moves came in a link or a file. */
  given: v.optional(v.boolean()),
  /** The measure that the player had reached when they first took help. */
  unhelpedMeasure: v.optional(v.number()),
  /** The id of the player at each seat, if any. Without it, one person plays: `player`. */
  seats: v.optional(v.pipe(v.array(v.nullable(v.string())), v.readonly())),
  /** It goes on from an ending that was undone. That ending had the attempt's one result. */
  counted: v.optional(v.boolean()),
  /** The stretches of moves that the coach made: from one index, up to but not including another. */
  coached: v.optional(v.array(v.tuple([v.number(), v.number()]))),
  millis: v.number(),
  /** What `millis` was at the last move. */
  lastMoveAt: v.number(),
});

const gameSchema = v.pipe(
  v.looseObject({ ...headSchema.entries, moves: v.array(v.string()) }),
  v.check(({ moves, length }) => moves.length === length),
);

/** All that is stored of a game but its moves. */
export type GameHead = v.InferOutput<typeof headSchema>;

export interface StoredGame extends GameHead {
  readonly moves: readonly string[];
}

export function keyOf({ player, game, slot }: Slot): string[] {
  return [player, game, slot];
}

/** A slot's spares are keyed next to it, so that they are read without any other slot. */
function spareOf(slot: Slot, id: string): Slot {
  return { ...slot, slot: `${slot.slot}/spare/${id}` };
}

export async function slotIn(reading: Reading, slot: Slot): Promise<SlotRecord | undefined> {
  return checked('slots', slotSchema, await reading.objectStore('slots').get(keyOf(slot)));
}

export function wholeSlots(records: readonly unknown[]): SlotRecord[] {
  return records.flatMap((record) => checked('slots', slotSchema, record) ?? []);
}

/** A game from its head and its log's pieces, which must be as long as the head says. */
export function gameIn(head: unknown, chunks: readonly unknown[]): StoredGame | undefined {
  return checked('games', gameSchema, { ...(head as object), moves: chunks.flat() });
}

export async function readLog(reading: Reading, id: string): Promise<StoredGame | undefined> {
  const head = await reading.objectStore('games').get(id);
  return gameIn(head, await reading.objectStore('moves').getAll(keysUnder(id)));
}

/** Reads in one transaction, so that another tab's move cannot fall between the reads. */
function readAtOnce<T>(look: (reading: Reading) => Promise<T>): Promise<T | undefined> {
  return read<T | undefined>((db) => {
    const reading = db.transaction<StoreName[]>(['slots', 'games', 'moves']);
    reading.done.catch(() => undefined);
    return look(reading);
  }, undefined);
}

export interface SlotContents {
  readonly revision: number;
  readonly game?: StoredGame | undefined;
  readonly ended?: boolean | undefined;
  /** The id of the spare game that is next in turn. */
  readonly spare?: string | undefined;
}

/** `undefined` if storage cannot be read. */
export function readSlot(slot: Slot): Promise<SlotContents | undefined> {
  return readAtOnce(async (reading) => {
    const { id = NO_GAME, revision = 0, ended } = (await slotIn(reading, slot)) ?? {};
    const range = IDBKeyRange.bound(keyOf(spareOf(slot, '')), keyOf(spareOf(slot, '~')));
    const spares = wholeSlots(await reading.objectStore('slots').getAll(range)).map(({ id }) => id);
    const spare = spares.find((other) => other > id) ?? spares[0];
    return {
      revision,
      spare,
      ended,
      game: id === NO_GAME ? undefined : await readLog(reading, id),
    };
  });
}

export function readGame(id: string): Promise<StoredGame | undefined> {
  return readAtOnce(async (reading) =>
    (await reading.objectStore('games').getKey(id)) ? readLog(reading, id) : undefined,
  );
}

/** For a game whose records are whole, but which its rules refuse. */
export function setGameAside(game: StoredGame): void {
  setAside('games', game);
}

/** A game's head, and the pieces of its log from the one that holds move `from`. */
export function gameEntries({ moves, ...head }: StoredGame, from = 0): Entry[] {
  const entries: Entry[] = [['games', head.id, stamped(head)]];
  for (let at = Math.floor(from / MOVES_PER_CHUNK); at * MOVES_PER_CHUNK < moves.length; at++) {
    const start = at * MOVES_PER_CHUNK;
    entries.push(['moves', [head.id, at], moves.slice(start, start + MOVES_PER_CHUNK)]);
  }
  return entries;
}

/** Stores a game, rewriting its log from move `from` on. */
export async function putGame(writing: Writing, game: StoredGame, from: number): Promise<void> {
  const [head, ...chunks] = gameEntries(game, from);
  const moves = writing.objectStore('moves');
  const first = Math.floor(from / MOVES_PER_CHUNK);
  const steps = [
    () => writing.objectStore('games').put(head?.[2]),
    () => moves.delete(IDBKeyRange.bound([game.id, first], [game.id, Infinity])),
    ...chunks.map(
      ([, key, chunk]) =>
        () =>
          moves.put(chunk, key),
    ),
  ];
  // A request can throw as it is made. Made this way, it leaves no earlier one unheeded.
  await Promise.all(steps.map(async (step) => step()));
}

export async function deleteGame(writing: Writing, id: string): Promise<void> {
  await writing.objectStore('games').delete(id);
  await writing.objectStore('moves').delete(keysUnder(id));
}

/** Keeps a slot's game as a spare, if there is any progress in it to keep. */
export async function keepAsSpare(writing: Writing, held: SlotRecord): Promise<void> {
  if (!held.inProgress) return;
  const spareFor = held.spareFor ?? held.slot;
  const spare = spareOf({ ...held, slot: spareFor }, held.id);
  await writing.objectStore('slots').put(stamped({ ...spare, spareFor }));
}

/** Makes the slot's game a spare, and puts in it the spare with this id, or else no game. */
export function exchangeGame(slot: Slot, id = NO_GAME): Promise<boolean> {
  return attempt((db) =>
    atomically(db, ['slots'], async (writing) => {
      const slots = writing.objectStore('slots');
      const held = await slotIn(writing, slot);
      const spare = await slotIn(writing, spareOf(slot, id));
      if (id !== NO_GAME && !spare) return;
      if (held) await keepAsSpare(writing, held);
      await slots.delete(keyOf(spareOf(slot, id)));
      const revision = (held?.revision ?? 0) + 1;
      await slots.put(stamped({ ...slot, id, inProgress: spare !== undefined, revision }));
    }),
  );
}
