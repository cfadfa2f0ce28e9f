import * as v from 'valibot';
import { randomFor, type Random } from '../../engine/random.ts';
import { excerpt, fail, ok, type Result } from '../../engine/result.ts';
import { parseShape } from '../../engine/shape.ts';
import {
  boardOf,
  cat,
  cellsOf,
  hasCat,
  isCat,
  SIZES,
  tilesOf,
  type Board,
  type Cell,
} from './board.ts';

export const USUAL_GOAL = 2048;
export const USUAL_APPETITE = 5;

/** Beyond this, a score could pass what a number holds exactly. */
const HIGHEST_TILE = 2 ** 40;

export interface Setup {
  readonly board: Board;
  readonly seed: number;
  /** Whether more Cats arrive. */
  readonly cats?: boolean | undefined;
  /** The label that an arriving Cat starts with. */
  readonly appetite?: number | undefined;
  /** Who the Cat is drawn as. The rules do not read it. */
  readonly character?: string | undefined;
  readonly goal?: number | undefined;
  /** No losing: a stuck board loses its smallest tiles, and the goal ends the game. */
  readonly gentle?: boolean | undefined;
}

function isTile(value: unknown): boolean {
  if (typeof value !== 'number' || value < 2 || value > HIGHEST_TILE) return false;
  return 2 ** Math.round(Math.log2(value)) === value;
}

function isCell(value: unknown): boolean {
  return (
    value === 0 || isTile(value) || (typeof value === 'string' && /^cat:[1-9]\d?$/.test(value))
  );
}

const setupSchema = v.object({
  board: v.array(v.array(v.unknown())),
  seed: v.pipe(v.number(), v.safeInteger()),
  cats: v.optional(v.boolean()),
  appetite: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(99))),
  character: v.optional(v.pipe(v.string(), v.maxLength(40))),
  goal: v.optional(v.custom<number>(isTile)),
  gentle: v.optional(v.boolean()),
});

export function parseSetup(input: unknown): Result<Setup> {
  const setup = parseShape(setupSchema, input);
  if (!setup.ok) return setup;
  const { board } = setup.value;
  const size = board.length;
  if (!SIZES.some((allowed) => allowed === size)) return fail('2048.problem.size', { size });
  for (const [index, cells] of board.entries()) {
    const row = index + 1;
    if (cells.length !== size) return fail('2048.problem.row', { row, size, found: cells.length });
    const wrong = cells.findIndex((cell) => !isCell(cell));
    const found = excerpt(JSON.stringify(cells[wrong] ?? null));
    if (wrong >= 0) return fail('2048.problem.cell', { row, column: wrong + 1, found });
  }
  return ok({ ...setup.value, board: board as Board });
}

/** A 2 nine times in ten, else a 4. */
export function newTile(random: Random): number {
  return random.below(10) === 0 ? 4 : 2;
}

/** A new game: two tiles, and in Cat mode one Cat. */
export function deal(size: number, options: Omit<Setup, 'board'>): Setup {
  const random = randomFor(options.seed, 'deal');
  const cells: Cell[] = [newTile(random), newTile(random)];
  if (options.cats) cells.push(cat(options.appetite ?? USUAL_APPETITE));
  while (cells.length < size * size) cells.push(0);
  return { board: boardOf(random.shuffled(cells)), ...options };
}

export function modeOf({ cats, board }: Setup): 'cat' | 'classic' {
  return cats === true || hasCat(board) ? 'cat' : 'classic';
}

/** Whether `deal` could have made this board. One laid out by hand sets no record. */
export function isFairDeal({ board }: Setup): boolean {
  const tiles = tilesOf(board);
  return (
    tiles.length <= 2 &&
    tiles.every((tile) => tile <= 4) &&
    cellsOf(board).filter(isCat).length <= 1
  );
}
