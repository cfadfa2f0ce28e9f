// Games as records: for each branch a head with the latest moves, and the earlier moves in chunks.
import * as v from 'valibot';
import { currentPlayerId, defineRecord } from './define-record.ts';
import { setAside } from './reads.ts';
import { readRows, type Rows } from './rows.ts';
import { findBranch } from './slots.ts';

/** A move rewrites only the head, so it costs the same however long the game is. */
export const MOVES_PER_CHUNK = 64;

const branchEntries = { player: v.string(), id: v.string(), branch: v.string() };

const logSchema = v.object({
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

const headSchema = v.object({
  ...logSchema.entries,
  ...branchEntries,
  /** The moves after the last whole chunk. */
  tail: v.array(v.string()),
  /** The slot that it is played in. One that was given up, or a guest's copy, has none. */
  slot: v.optional(v.string()),
  once: v.optional(v.boolean()),
  endedAt: v.optional(v.number()),
});

export type GameHead = v.InferOutput<typeof headSchema>;

export type StoredGame = v.InferOutput<typeof logSchema> & { readonly moves: readonly string[] };

/** Where a log is kept. */
export type Place = Pick<GameHead, 'branch' | 'slot' | 'once' | 'endedAt'>;

export const gameHeads = defineRecord({
  store: 'games',
  key: ['player', 'id', 'branch'],
  schema: headSchema,
  // Only games that could take a slot, so that finding them does not read a player's whole history.
  lookups: ({ game, slot, once, endedAt }) =>
    slot !== undefined && (once || endedAt === undefined) ? [[game, slot]] : [],
});

const chunkSchema = v.object({ ...branchEntries, index: v.number(), moves: v.array(v.string()) });

const chunks = defineRecord({
  store: 'moves',
  key: ['player', 'id', 'branch', 'index'],
  schema: chunkSchema,
});

/** `undefined` if a chunk is missing, and the game is set aside. */
export async function readLog(rows: Rows, head: GameHead): Promise<StoredGame | undefined> {
  const { player, id, branch, length, tail } = head;
  const all = await chunks.in(rows).all(player, id, branch);
  // An undo leaves chunks past the end.
  const whole = all.filter(({ index }) => (index + 1) * MOVES_PER_CHUNK <= length);
  const game = {
    ...v.parse(logSchema, head),
    moves: [...whole.flatMap(({ moves }) => moves), ...tail],
  };
  if (game.moves.length === length) return game;
  setGameAside(game);
  return undefined;
}

/** One of the current player's games, by its id or its `branchId`. */
export function readGame(name: string): Promise<StoredGame | undefined> {
  return readRows(async (rows) => {
    const head = await findBranch(name, (id) => gameHeads.in(rows).all(currentPlayerId.peek(), id));
    return head && readLog(rows, head);
  }, undefined);
}

/** For a game whose records are whole, but which its rules refuse. */
export function setGameAside(game: StoredGame): void {
  setAside('games', game);
}

/** The values of a game's records, without the chunks that end before move `from`. */
export function piecesOf(
  { moves, ...log }: StoredGame,
  place: Place,
  from = 0,
): [head: GameHead, ...chunks: v.InferOutput<typeof chunkSchema>[]] {
  const count = Math.floor(moves.length / MOVES_PER_CHUNK);
  const indexes = [...Array(count).keys()].slice(Math.floor(from / MOVES_PER_CHUNK));
  return [
    { ...log, ...place, tail: moves.slice(count * MOVES_PER_CHUNK) },
    ...indexes.map((index) => ({
      ...{ player: log.player, id: log.id, branch: place.branch, index },
      moves: moves.slice(index * MOVES_PER_CHUNK, (index + 1) * MOVES_PER_CHUNK),
    })),
  ];
}

/** Stores a game whose moves before `from` are stored already. */
export function putGame(log: StoredGame, place: Place, from = 0): void {
  const [head, ...earlier] = piecesOf(log, place, from);
  chunks.put(...earlier);
  gameHeads.put(head);
}

/** Another device may be playing on in its branch, so that keeps its chunks, and any later move. */
export function deleteBranch(
  { player, id, length }: StoredGame,
  branch: string,
  isOwn: boolean,
): void {
  if (!isOwn) return gameHeads.discard(player, id, branch);
  gameHeads.delete(player, id, branch);
  for (let index = 0; index * MOVES_PER_CHUNK < length; index++)
    chunks.discard(player, id, branch, index);
}
