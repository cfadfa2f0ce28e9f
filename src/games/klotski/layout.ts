import { excerpt, fail, ok, unwrap, type Result } from '../../engine/result.ts';
import { CELLS, COLUMNS, columnOf, ROWS, rowOf, type Cell } from './grid.ts';

export const SHAPES = ['small', 'wide', 'tall', 'big'] as const;
export type Shape = (typeof SHAPES)[number];

export const SIZES: Readonly<Record<Shape, { readonly width: number; readonly height: number }>> = {
  small: { width: 1, height: 1 },
  wide: { width: 2, height: 1 },
  tall: { width: 1, height: 2 },
  big: { width: 2, height: 2 },
};

export interface Block {
  readonly shape: Shape;
  /** Its top-left cell. */
  readonly at: Cell;
}

export interface Piece extends Block {
  readonly letter: string;
}

/** Pieces that do not overlap, exactly one of them big. */
export type Position = readonly Piece[];

/** Where the big block wins: b4, the bottom centre. */
export const EXIT: Cell = 13;

const FREE = '.';

export function isWon(position: readonly Block[]): boolean {
  return position.some(({ shape, at }) => shape === 'big' && at === EXIT);
}

export function cellsOf({ shape, at }: Block): Cell[] {
  const { width, height } = SIZES[shape];
  const top = width === 2 ? [at, at + 1] : [at];
  return height === 2 ? [...top, ...top.map((cell) => cell + COLUMNS)] : top;
}

export function isOnBoard({ shape, at }: Block): boolean {
  const { width, height } = SIZES[shape];
  return columnOf(at) + width <= COLUMNS && rowOf(at) + height <= ROWS;
}

/** Whether a block lies on the board, clear of the others. */
export function fits(block: Block, others: readonly Block[]): boolean {
  return isOnBoard(block) && cellsOf(block).every((cell) => !blockOn(others, cell));
}

export function blockOn<T extends Block>(blocks: readonly T[], cell: Cell): T | undefined {
  return blocks.find((block) => cellsOf(block).includes(cell));
}

/** Letters the blocks in reading order, so that one arrangement has one layout. */
export function lettered(blocks: readonly Block[]): Position {
  return blocks
    .toSorted((one, other) => one.at - other.at)
    .map(({ shape, at }, index) => ({ letter: String.fromCharCode(65 + index), shape, at }));
}

export function mirrored<T extends Block>(block: T): T {
  const column = COLUMNS - SIZES[block.shape].width - columnOf(block.at);
  return { ...block, at: rowOf(block.at) * COLUMNS + column };
}

export function makeLayout(position: Position): string {
  const marks = CELLS.map(() => FREE);
  for (const piece of position) for (const cell of cellsOf(piece)) marks[cell] = piece.letter;
  return marks.map((mark, cell) => (cell > 0 && columnOf(cell) === 0 ? `/${mark}` : mark)).join('');
}

/** Reads five rows of four, such as `ABBC/ABBC/DEEF/DGHF/I..J`. */
export function parseLayout(layout: string): Result<Position> {
  const marks = parseRows(layout.trim());
  if (!marks.ok) return marks;
  const pieces: Piece[] = [];
  for (const letter of new Set(marks.value.filter((mark) => mark !== FREE))) {
    const piece = pieceLettered(letter, marks.value);
    if (!piece) return fail('klotski.problem.shape', { piece: letter });
    pieces.push(piece);
  }
  const big = pieces.filter(({ shape }) => shape === 'big').map(({ letter }) => letter);
  if (big.length === 0) return fail('klotski.problem.noBig');
  return big.length > 1 ? fail('klotski.problem.manyBig', { pieces: big.join(', ') }) : ok(pieces);
}

/** The position of a layout that is known to be sound. */
export function positionOf(layout: string): Position {
  return unwrap(parseLayout(layout));
}

function parseRows(layout: string): Result<string[]> {
  const rows = layout === '' ? [] : layout.split('/');
  if (rows.length !== ROWS) return fail('klotski.problem.rows', { count: rows.length });
  const marks: string[] = [];
  for (const [index, text] of rows.entries()) {
    const values = { row: index + 1, text: excerpt(text) };
    if (/[^\p{L}.]/u.test(text)) return fail('klotski.problem.mark', values);
    if (!/^.{4}$/u.test(text)) return fail('klotski.problem.rowLength', values);
    marks.push(...Array.from(text));
  }
  return ok(marks);
}

function pieceLettered(letter: string, marks: readonly string[]): Piece | undefined {
  const covered = CELLS.filter((cell) => marks[cell] === letter).join();
  return SHAPES.map((shape) => ({ letter, shape, at: marks.indexOf(letter) })).find(
    (piece) => isOnBoard(piece) && cellsOf(piece).join() === covered,
  );
}
