export const COLUMNS = 4;
export const ROWS = 5;

/** A cell's number, in reading order from 0. */
export type Cell = number;

/** A spot measured in cells from the top left, which may lie between two of them. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const CELLS: readonly Cell[] = Array.from({ length: COLUMNS * ROWS }, (_, cell) => cell);

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

export function columnOf(cell: Cell): number {
  return cell % COLUMNS;
}

export function rowOf(cell: Cell): number {
  return Math.floor(cell / COLUMNS);
}

export function pointOf(cell: Cell): Point {
  return { x: columnOf(cell), y: rowOf(cell) };
}

/** Nothing, off the board. */
export function cellAt(column: number, row: number): Cell | undefined {
  const inside = column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
  return inside ? row * COLUMNS + column : undefined;
}

export function nextTo(cell: Cell, direction: Direction): Cell | undefined {
  const [across, down] = STEPS[direction];
  return cellAt(columnOf(cell) + across, rowOf(cell) + down);
}

/** Columns a–d, rows 1–5 from the top. */
export function cellName(cell: Cell): string {
  return `${'abcd'.charAt(columnOf(cell))}${rowOf(cell) + 1}`;
}
