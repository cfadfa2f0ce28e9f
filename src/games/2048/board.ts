/** A tile's value, 0 for a free cell, or a Cat with the number of tiles that it still wants. */
export type Cell = number | `cat:${number}`;

export type Board = readonly (readonly Cell[])[];

/** A cell's number, counting along the rows from 0. */
export type Place = number;

export const SIZES = [3, 4, 5, 6] as const;

export function cat(appetite: number): Cell {
  return `cat:${appetite}`;
}

export function appetiteOf(cell: `cat:${number}`): number {
  return Number(cell.slice('cat:'.length));
}

export function isCat(cell: Cell | undefined): cell is `cat:${number}` {
  return typeof cell === 'string';
}

export function boardOf(cells: readonly Cell[]): Board {
  const size = Math.sqrt(cells.length);
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}

export function cellsOf(board: Board): Cell[] {
  return ([] as Cell[]).concat(...board);
}

export function withCell(board: Board, place: Place, cell: Cell): Board {
  return boardOf(cellsOf(board).with(place, cell));
}

export function placesOf(board: Board, wanted: Cell): Place[] {
  const places: Place[] = [];
  cellsOf(board).forEach((cell, place) => cell === wanted && places.push(place));
  return places;
}

export function tilesOf(board: Board): number[] {
  return cellsOf(board).filter((cell): cell is number => !isCat(cell) && cell > 0);
}

export function hasCat(board: Board): boolean {
  return board.some((row) => row.some(isCat));
}

export function rowAndColumn(place: Place, size: number): [number, number] {
  return [Math.floor(place / size), place % size];
}
