/** What only a level's board can hold. */
export const THINGS = ['brick', 'bomb', 'key', 'chest'] as const;
export type Thing = (typeof THINGS)[number];

type Kind = 'free' | 'tile' | 'cat' | Thing;

/** What a cell holds: 0 if it is free, a tile's value, `cat:5` or `brick`. */
export type CellCode = number | `cat:${number}` | Thing;

export type Board = readonly (readonly CellCode[])[];

/** A cell's number, counting along the rows from 0. */
export type Place = number;

export const SIZES = [3, 4, 5, 6] as const;

export function isThing(value: unknown): value is Thing {
  return THINGS.includes(value as Thing);
}

export function cat(appetite: number): CellCode {
  return `cat:${appetite}`;
}

/** The number of tiles that a Cat still wants. Any other cell wants none. */
export function appetiteOf(code: CellCode): number {
  return kindOf(code) === 'cat' ? Number(String(code).slice('cat:'.length)) : 0;
}

export function kindOf(code: CellCode): Kind {
  if (typeof code === 'number') return code === 0 ? 'free' : 'tile';
  return isThing(code) ? code : 'cat';
}

export function boardOf(codes: readonly CellCode[]): Board {
  const size = Math.sqrt(codes.length);
  const rows: CellCode[][] = [];
  for (let start = 0; start < codes.length; start += size)
    rows.push(codes.slice(start, start + size));
  return rows;
}

export function codesOf(board: Board): CellCode[] {
  return ([] as CellCode[]).concat(...board);
}

export function withCell(board: Board, place: Place, code: CellCode): Board {
  return boardOf(codesOf(board).with(place, code));
}

export function placesOf(board: Board, wanted: CellCode): Place[] {
  const places: Place[] = [];
  codesOf(board).forEach((code, place) => code === wanted && places.push(place));
  return places;
}

export function tilesOf(board: Board): number[] {
  return codesOf(board).filter((code): code is number => typeof code === 'number' && code > 0);
}

export function countOf(board: Board, kind: Kind): number {
  return codesOf(board).filter((code) => kindOf(code) === kind).length;
}

export function rowAndColumn(place: Place, size: number): [number, number] {
  return [Math.floor(place / size), place % size];
}
