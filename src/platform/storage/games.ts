import * as v from 'valibot';
import { keysUnder } from './database.ts';
import { checked, read, setAside } from './records.ts';

/** A log is stored in pieces of this many moves, so a move rewrites only the last piece. */
export const MOVES_PER_CHUNK = 64;

/** A place that holds one game at a time. Each player has a `main` slot in every game. */
export interface Slot {
  readonly player: string;
  readonly game: string;
  readonly slot: string;
}

export const slotSchema = v.object({
  player: v.string(),
  game: v.string(),
  slot: v.string(),
  id: v.string(),
  inProgress: v.boolean(),
  ended: v.optional(v.boolean(), false),
  /** Goes up with every change, so a tab can tell that another has played on. */
  revision: v.number(),
});

const headSchema = v.object({
  id: v.string(),
  player: v.string(),
  game: v.string(),
  setup: v.unknown(),
  length: v.number(),
  helped: v.boolean(),
  millis: v.number(),
  /** What `millis` was at the last move. */
  lastMoveAt: v.number(),
});

/** All that is stored of a game but its moves. */
export type GameHead = v.InferOutput<typeof headSchema>;

export interface StoredGame extends GameHead {
  readonly moves: readonly string[];
}

export function keyOf({ player, game, slot }: Slot): string[] {
  return [player, game, slot];
}

function joined(record: unknown, chunks: unknown[]): StoredGame | undefined {
  const game = { ...(record as object), moves: chunks.flat() };
  const whole = v.pipe(
    v.object({ ...headSchema.entries, moves: v.array(v.string()) }),
    v.check(({ moves, length }) => moves.length === length),
  );
  return checked('games', whole, game);
}

export interface SlotContents {
  readonly revision: number;
  readonly game?: StoredGame | undefined;
}

export function readSlot(slot: Slot): Promise<SlotContents> {
  return read<SlotContents>(
    async (db) => {
      // One transaction, so that another tab's move cannot fall between the reads.
      const reading = db.transaction(['slots', 'games', 'moves']);
      const held = checked(
        'slots',
        slotSchema,
        await reading.objectStore('slots').get(keyOf(slot)),
      );
      if (!held) return { revision: 0 };
      const record = await reading.objectStore('games').get(held.id);
      const chunks = await reading.objectStore('moves').getAll(keysUnder(held.id));
      return { revision: held.revision, game: joined(record, chunks) };
    },
    { revision: 0 },
  );
}

/** For a game whose records are whole, but which its rules refuse. */
export function setGameAside(game: StoredGame): void {
  setAside('games', game);
}

/** Whether these slots' games are in progress or have ended. Empty slots are left out. */
export async function readSlotMarks(
  slots: readonly Slot[],
): Promise<v.InferOutput<typeof slotSchema>[]> {
  const records = await read(
    (db) => Promise.all(slots.map((slot) => db.get('slots', keyOf(slot)))),
    [],
  );
  return records.flatMap((record) => checked('slots', slotSchema, record) ?? []);
}
