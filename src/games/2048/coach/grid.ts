// A board of free play, of any size, as one byte a cell, row after row:
//
//   0 free     n > 0 the tile 2ⁿ (n is its rank)     n < 0 a Cat that will eat −n more tiles
//
//   [cat:5, 2, 0, 8]  is  −5 1 0 3

import { appetiteOf, codesOf, type Board, type CellCode } from '../board.ts';

export type Grid = Int8Array;

export function gridOf(board: Board): Grid {
  return new Int8Array(codesOf(board).map(byteOf));
}

function byteOf(code: CellCode): number {
  return typeof code === 'number' && code > 0 ? Math.round(Math.log2(code)) : -appetiteOf(code);
}

/** The tile of each rank, as looking it up is faster than `**`. */
export const TILES = Float64Array.from({ length: 128 }, (_, rank) => 2 ** rank);

/** Slides grids without allocating. Its fields describe the latest slide. */
export class Slider {
  /** Points from merges. */
  merged = 0;
  /** The sum of `mealValue` over the tiles that Cats ate. */
  eaten = 0;
  private hasMoved = false;
  private readonly size: number;
  private readonly mealValue: (rank: number) => number;

  constructor(size: number, mealValue: (rank: number) => number) {
    this.size = size;
    this.mealValue = mealValue;
  }

  /** Slides `grid` in place towards `DIRECTIONS[direction]`, and says whether anything moved. */
  slide(grid: Grid, direction: number): boolean {
    const { size } = this;
    const along = direction < 2 ? 1 : size;
    const across = direction < 2 ? size : 1;
    const isBackwards = direction % 2 === 1;
    const wall = isBackwards ? (size - 1) * along : 0;
    this.merged = this.eaten = 0;
    this.hasMoved = false;
    for (let line = 0; line < size; line++) {
      this.slideLine(grid, wall + line * across, isBackwards ? -along : along);
    }
    return this.hasMoved;
  }

  private slideLine(grid: Grid, wall: number, step: number): void {
    let next = wall;
    let mergeable = 0;
    let cats = 0;
    for (let left = this.size, cell = wall; left > 0; left--, cell += step) {
      const rank = grid[cell] as number;
      if (rank < 0) cats++;
      if (rank <= 0) continue;
      grid[cell] = 0;
      if (cats > 0) {
        if (this.feed(grid, cell, step, rank)) cats--;
      } else if (rank === mergeable) {
        grid[next - step] = rank + 1;
        this.merged += TILES[rank + 1] as number;
        mergeable = 0;
      } else {
        grid[next] = mergeable = rank;
        next += step;
      }
      if (grid[cell] === 0) this.hasMoved = true;
    }
  }

  /** Feeds the nearest Cat ahead of `cell`, and says whether that was its last meal. */
  private feed(grid: Grid, cell: number, step: number, rank: number): boolean {
    let cat = cell;
    while (grid[cat] === 0) cat -= step;
    this.eaten += this.mealValue(rank);
    return ++(grid[cat] as number) === 0;
  }
}
