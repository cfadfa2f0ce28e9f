import * as v from 'valibot';
import { randomFor, type Random } from '../../engine/random.ts';
import { excerpt, fail, ok, type Failure, type Result } from '../../engine/result.ts';
import { parseShape } from '../../engine/shape.ts';
import {
  boardOf,
  cat,
  codesOf,
  countOf,
  isThing,
  kindOf,
  SIZES,
  tilesOf,
  type Board,
  type CellCode,
} from './board.ts';

export const USUAL_GOAL = 2048;
export const USUAL_APPETITE = 5;

/** Beyond this, a score could pass what a number holds exactly. */
const HIGHEST_TILE = 2 ** 40;

/** No Cat left, no brick left, or a tile of at least this value. */
export type Aim = 'cats' | 'bricks' | number;

/** Whether this cell decides the aim: it is the tile wanted, or one of the things to be rid of. */
export function isAimedAt(code: CellCode, aim: Aim): boolean {
  if (typeof aim === 'number') return typeof code === 'number' && code >= aim;
  return kindOf(code) === (aim === 'cats' ? 'cat' : 'brick');
}

export function isMet(aim: Aim, board: Board): boolean {
  const isThere = codesOf(board).some((code) => isAimedAt(code, aim));
  return typeof aim === 'number' ? isThere : !isThere;
}

function isTile(value: unknown): boolean {
  if (typeof value !== 'number' || value < 2 || value > HIGHEST_TILE) return false;
  return 2 ** Math.round(Math.log2(value)) === value;
}

function isCellCode(value: unknown): boolean {
  const isCat = typeof value === 'string' && /^cat:[1-9]\d?$/.test(value);
  return value === 0 || isTile(value) || isCat || isThing(value);
}

const moveCount = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

/** Makes a game a puzzle: no new tiles or Cats come, and the aim must be met within the moves. */
const levelSchema = v.object({
  aim: v.custom<Aim>((aim) => aim === 'cats' || aim === 'bricks' || isTile(aim)),
  moves: moveCount,
  /** The fewest moves, if its maker knows them. Stars are counted from it. */
  par: v.optional(moveCount),
});

const setupSchema = v.object({
  board: v.array(v.array(v.unknown())),
  seed: v.optional(v.pipe(v.number(), v.safeInteger())),
  /** Whether more Cats arrive. */
  cats: v.optional(v.boolean()),
  /** The label that an arriving Cat starts with. */
  appetite: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(99))),
  /** Who the Cat is drawn as. The rules do not read it. */
  character: v.optional(v.pipe(v.string(), v.maxLength(40))),
  goal: v.optional(v.custom<number>(isTile)),
  /** No losing: a stuck board loses its smallest tiles, and the goal ends the game. */
  gentle: v.optional(v.boolean()),
  /** The goal ends the game, and the fewest moves are best. */
  race: v.optional(v.boolean()),
  level: v.optional(levelSchema),
});

export type Level = v.InferOutput<typeof levelSchema>;

export interface Setup extends Readonly<Omit<v.InferOutput<typeof setupSchema>, 'board'>> {
  readonly board: Board;
  readonly seed: number;
}

function faultIn(rows: readonly unknown[][], isLevel: boolean): Failure | undefined {
  const size = rows.length;
  if (!SIZES.some((allowed) => allowed === size)) return fail('2048.problem.size', { size });
  for (const [index, cells] of rows.entries()) {
    const row = index + 1;
    if (cells.length !== size) return fail('2048.problem.row', { row, size, found: cells.length });
    const wrong = cells.findIndex((cell) => !isCellCode(cell) || (isThing(cell) && !isLevel));
    if (wrong < 0) continue;
    const values = { row, column: wrong + 1, found: excerpt(JSON.stringify(cells[wrong] ?? null)) };
    return fail(`2048.problem.${isThing(cells[wrong]) ? 'needsLevel' : 'cell'}`, values);
  }
  return undefined;
}

export function parseSetup(input: unknown): Result<Setup> {
  const setup = parseShape(setupSchema, input);
  if (!setup.ok) return setup;
  const { level, seed } = setup.value;
  // Nothing in a level is left to chance.
  if (seed === undefined && !level) return fail('engine.problem.missingKey', { key: 'seed' });
  const fault = faultIn(setup.value.board, level !== undefined);
  if (fault) return fault;
  const board = setup.value.board as Board;
  if (level && isMet(level.aim, board)) return fail('2048.problem.aimMet', { aim: `${level.aim}` });
  return ok({ ...setup.value, board, seed: seed ?? 0 });
}

/** A 2 nine times in ten, else a 4. */
export function newTile(random: Random): number {
  return random.below(10) === 0 ? 4 : 2;
}

/** A new game: two tiles, and in Cat mode one Cat. */
export function deal(size: number, options: Omit<Setup, 'board'>): Setup {
  const random = randomFor(options.seed, 'deal');
  const cells: CellCode[] = [newTile(random), newTile(random)];
  if (options.cats) cells.push(cat(options.appetite ?? USUAL_APPETITE));
  while (cells.length < size * size) cells.push(0);
  return { board: boardOf(random.shuffled(cells)), ...options };
}

export function modeOf({ cats, board }: Setup): 'cat' | 'classic' {
  return cats === true || countOf(board, 'cat') > 0 ? 'cat' : 'classic';
}

/** Whether `deal` could have made this board. One laid out by hand sets no record. */
export function isFairDeal({ board }: Setup): boolean {
  const tiles = tilesOf(board);
  return tiles.length <= 2 && tiles.every((tile) => tile <= 4) && countOf(board, 'cat') <= 1;
}

/** What is left of a level at some point in it. */
export interface Goal {
  readonly aim: Aim;
  readonly movesLeft: number;
}

/** A game that starts from this position of the one set up. */
export function setupAt({ board, level }: { board: Board; level?: Goal }, setup: Setup): Setup {
  return { ...setup, board, ...(level && { level: { aim: level.aim, moves: level.movesLeft } }) };
}
