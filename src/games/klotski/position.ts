import { cellAt, cellsIn, columnOf, rowOf, type Cell, type Size } from './grid.ts';

export interface Shape extends Size {
  /** Its rows drawn in `#` and `.`, such as `#./##`. Equal shapes have equal keys. */
  readonly key: string;
  /** From the top left of its bounding box, in reading order. */
  readonly cells: readonly Cell[];
}

export interface Block {
  readonly shape: Shape;
  /** Its place: the top-left cell of its bounding box. */
  readonly at: Cell;
}

export interface Piece extends Block {
  readonly letter: string;
}

/** A piece and a place for it. */
export interface Move {
  readonly letter: string;
  readonly to: Cell;
}

/** All that stays the same while a game is played. */
export interface Board extends Size {
  readonly walls: ReadonlySet<Cell>;
  /** Cells that only a goal's piece may enter. */
  readonly gates: ReadonlySet<Cell>;
  /** The game is won when all are met. A picture has one for each piece; other boards have one. */
  readonly goals: readonly Move[];
}

export interface Position {
  readonly board: Board;
  readonly pieces: readonly Piece[];
}

/** The letters that pieces are given, which is also the most that a board may hold. */
export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

export function parseShape(key: string): Shape {
  const rows = key.split('/');
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  const cells = cellsIn(size).filter((cell) => rows[rowOf(cell)]?.[columnOf(cell)] === '#');
  return { key, ...size, cells };
}

/** The block that covers these cells. */
export function blockOf(cells: readonly Cell[]): Block {
  const [columns, rows] = [cells.map(columnOf), cells.map(rowOf)];
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  const marks = Array.from({ length: Math.max(...rows) - top + 1 }, () =>
    Array<string>(Math.max(...columns) - left + 1).fill('.'),
  );
  for (const cell of cells) (marks[rowOf(cell) - top] as string[])[columnOf(cell) - left] = '#';
  return { shape: parseShape(marks.map((row) => row.join('')).join('/')), at: cellAt(left, top) };
}

export function cellsOf({ shape, at }: Block): Cell[] {
  return shape.cells.map((cell) => at + cell);
}

/** The first cell that a block covers. Two blocks can share a place, but never this. */
export function firstCellOf({ shape, at }: Block): Cell {
  return at + (shape.cells[0] as Cell);
}

export function blockOn<T extends Block>(blocks: readonly T[], cell: Cell): T | undefined {
  return blocks.find(({ shape, at }) => shape.cells.includes(cell - at));
}

export function isFree({ board, pieces }: Position, cell: Cell): boolean {
  return !board.walls.has(cell) && !board.gates.has(cell) && !blockOn(pieces, cell);
}

export function inReadingOrder<T extends Block>(blocks: readonly T[]): T[] {
  return blocks.toSorted((one, other) => firstCellOf(one) - firstCellOf(other));
}

export function pieceLettered({ pieces }: Position, letter: string): Piece | undefined {
  return pieces.find((piece) => piece.letter === letter);
}

export function goalOf({ goals }: Board, letter: string): Cell | undefined {
  return goals.find((goal) => goal.letter === letter)?.to;
}

export function isWithin({ width, height }: Size, { shape, at }: Block): boolean {
  return at >= 0 && columnOf(at) + shape.width <= width && rowOf(at) + shape.height <= height;
}

/** Whether a piece could stand at a place if the board held no other. */
export function canStand(board: Board, { shape, letter }: Piece, at: Cell): boolean {
  const passesGates = goalOf(board, letter) !== undefined;
  const isBarred = (cell: Cell): boolean =>
    board.walls.has(at + cell) || (!passesGates && board.gates.has(at + cell));
  return isWithin(board, { shape, at }) && !shape.cells.some(isBarred);
}

export function isWon(position: Position): boolean {
  return position.board.goals.every(({ letter, to }) => pieceLettered(position, letter)?.at === to);
}

/** Letters the pieces in reading order, so that one arrangement has one layout. */
export function lettered({ board, pieces }: Position): Position {
  const sorted = inReadingOrder(pieces);
  const renamed = (old: string): string =>
    LETTERS.charAt(sorted.findIndex(({ letter }) => letter === old));
  return {
    board: {
      ...board,
      goals: board.goals.map(({ letter, to }) => ({ letter: renamed(letter), to })),
    },
    pieces: sorted.map((piece) => ({ ...piece, letter: renamed(piece.letter) })),
  };
}

// The classic board: 4 × 5, four shapes, and one big block that must reach the bottom centre.

export const CLASSIC_SIZE: Size = { width: 4, height: 5 };
export const CLASSIC_EXIT = cellAt(1, 3);
export const CLASSIC_SHAPES = {
  small: parseShape('#'),
  wide: parseShape('##'),
  tall: parseShape('#/#'),
  big: parseShape('##/##'),
} as const;

export function classicNameOf({ key }: Shape): keyof typeof CLASSIC_SHAPES | undefined {
  const names = ['small', 'wide', 'tall', 'big'] as const;
  return names.find((name) => CLASSIC_SHAPES[name].key === key);
}

export function isBig({ shape }: Block): boolean {
  return shape.key === CLASSIC_SHAPES.big.key;
}

export function classicPosition(pieces: readonly Piece[]): Position {
  const goals = pieces.filter(isBig).map(({ letter }) => ({ letter, to: CLASSIC_EXIT }));
  return { board: { ...CLASSIC_SIZE, walls: new Set(), gates: new Set(), goals }, pieces };
}

/** Blocks on the classic board, lettered in reading order. */
export function classicOf(blocks: readonly Block[]): Position {
  return classicPosition(
    inReadingOrder(blocks).map((block, index) => ({ ...block, letter: LETTERS.charAt(index) })),
  );
}

export function isClassic({ board, pieces }: Position): boolean {
  const [big, ...moreBig] = pieces.filter(isBig);
  return (
    board.width === CLASSIC_SIZE.width &&
    board.height === CLASSIC_SIZE.height &&
    board.walls.size + board.gates.size + moreBig.length === 0 &&
    board.goals.length === 1 &&
    goalOf(board, big?.letter ?? '') === CLASSIC_EXIT &&
    pieces.every(({ shape, letter }) => classicNameOf(shape) && /\p{L}/u.test(letter))
  );
}

/** A rectangle's mirror image on the classic board. */
export function mirrored<T extends Block>(block: T): T {
  const column = CLASSIC_SIZE.width - block.shape.width - columnOf(block.at);
  return { ...block, at: cellAt(column, rowOf(block.at)) };
}
