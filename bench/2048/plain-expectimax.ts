// The baseline: expectimax on row tables, three moves deep, with nothing pruned or remembered.
// A board is four rows of 16 bits, four bits a cell, as the coach's `assembly/board.ts` draws it.

import type { Board } from '../../src/games/2048/board.ts';
import { Slider, gridOf } from '../../src/games/2048/coach/grid.ts';
import { lineWorth } from '../../src/games/2048/coach/heuristic.ts';
import { DIRECTIONS, type Direction } from '../../src/games/2048/slide.ts';

const MOVES_DEEP = 3;
const LOST = -1e7;

function rowAt(grid: Int8Array, first: number): number {
  return grid.subarray(first, first + 4).reduceRight((row, rank) => (row << 4) | rank, 0);
}

function gridWith(row: number): Int8Array {
  const grid = new Int8Array(16);
  grid.set([row & 15, (row >> 4) & 15, (row >> 8) & 15, row >> 12]);
  return grid;
}

function slideTable(direction: number): Uint16Array {
  const slider = new Slider(4, () => 0);
  return new Uint16Array(65536).map((_, row) => {
    const grid = gridWith(row);
    slider.slide(grid, direction);
    return rowAt(grid, 0);
  });
}

const SLID = [slideTable(0), slideTable(1)];
const WORTH = new Float32Array(65536).map((_, row) => lineWorth(gridWith(row), 0, 1, 4));

function column(a: number, b: number, c: number, d: number, shift: number): number {
  return (
    ((a >> shift) & 15) |
    (((b >> shift) & 15) << 4) |
    (((c >> shift) & 15) << 8) |
    (((d >> shift) & 15) << 12)
  );
}

/** Slides four lines. The worth of a board is the same transposed, so columns are never turned back. */
function slideLines(a: number, b: number, c: number, d: number, way: number, deep: number): number {
  const table = SLID[way] as Uint16Array;
  const e = table[a] as number;
  const f = table[b] as number;
  const g = table[c] as number;
  const h = table[d] as number;
  if (e === a && f === b && g === c && h === d) return -Infinity;
  return deep === 1 ? worth(e, f, g, h) : overNewTiles(e, f, g, h, deep - 1);
}

function worth(a: number, b: number, c: number, d: number): number {
  let sum =
    (WORTH[a] as number) + (WORTH[b] as number) + (WORTH[c] as number) + (WORTH[d] as number);
  for (let shift = 0; shift < 16; shift += 4) sum += WORTH[column(a, b, c, d, shift)] as number;
  return sum;
}

function moveValue(a: number, b: number, c: number, d: number, way: number, deep: number): number {
  if (way < 2) return slideLines(a, b, c, d, way, deep);
  const left = column(a, b, c, d, 0);
  const right = column(a, b, c, d, 12);
  return slideLines(left, column(a, b, c, d, 4), column(a, b, c, d, 8), right, way - 2, deep);
}

function bestValue(top: number, bottom: number, deep: number): number {
  let best = LOST;
  for (let way = 0; way < 4; way++) {
    best = Math.max(
      best,
      moveValue(top & 0xffff, top >>> 16, bottom & 0xffff, bottom >>> 16, way, deep),
    );
  }
  return best;
}

function overNewTiles(a: number, b: number, c: number, d: number, deep: number): number {
  const top = a | (b << 16);
  const bottom = c | (d << 16);
  let sum = 0;
  let free = 0;
  for (let cell = 0; cell < 16; cell++) {
    const inTop = cell < 8 ? 1 << (4 * cell) : 0;
    const inBottom = cell < 8 ? 0 : 1 << (4 * cell - 32);
    if ((top & (inTop * 15)) | (bottom & (inBottom * 15))) continue;
    sum += 0.9 * bestValue(top | inTop, bottom | inBottom, deep);
    sum += 0.1 * bestValue(top | (inTop << 1), bottom | (inBottom << 1), deep);
    free++;
  }
  return sum / free;
}

export function plainExpectimax(board: Board): Direction | undefined {
  const grid = gridOf(board);
  const rows = [rowAt(grid, 0), rowAt(grid, 4), rowAt(grid, 8), rowAt(grid, 12)] as const;
  const values = DIRECTIONS.map((_, way) => moveValue(...rows, way, MOVES_DEEP));
  return DIRECTIONS[values.indexOf(Math.max(...values))];
}
