// A line is good when it has room, has tiles ready to merge, and only rises or only falls.
// The terms and their weights are those that Robert Xiao published for his 2048 player.

import type { Judge } from './grid-search.ts';
import type { Grid } from './grid.ts';

const FREE_CELL = 270;
const MERGEABLE_TILE = 700;
const LIVING_LINE = 200_000;
// Multiplied out, as engines round `**` differently and advice must be the same on all of them.
const HEIGHTS = Float64Array.from({ length: 128 }, (_, n) => 47 * n * n * n * n);
const BURDENS = Float64Array.from({ length: 128 }, (_, n) => 11 * n * n * n * Math.sqrt(n));

/** Rates `size` cells from `first`, `step` apart. A Cat counts as a free cell. */
export function lineWorth(grid: Grid, first: number, step: number, size: number): number {
  let worth = 0;
  let rises = 0;
  let falls = 0;
  let lastTile = 0;
  let run = 0;
  let lastHeight = 0;
  for (let place = 0; place < size; place++) {
    const rank = Math.max(0, grid[first + place * step] as number);
    const height = HEIGHTS[rank] as number;
    if (height < lastHeight) falls += lastHeight - height;
    else if (place > 0) rises += height - lastHeight;
    lastHeight = height;
    if (rank === 0) {
      worth += FREE_CELL;
      continue;
    }
    run = rank === lastTile ? run + 1 : 1;
    if (run > 1) worth += run === 2 ? 2 * MERGEABLE_TILE : MERGEABLE_TILE;
    worth -= BURDENS[rank] as number;
    lastTile = rank;
  }
  return worth - Math.min(rises, falls);
}

function gridWorth(grid: Grid, size: number): number {
  let worth = 0;
  for (let line = 0; line < size; line++) {
    worth += lineWorth(grid, line * size, 1, size) + lineWorth(grid, line, size, size);
  }
  return worth;
}

/** Judges the grids that follow from `start`, lifted so that they stay above a lost game's 0. */
export function heuristicJudge(start: Grid): Judge {
  const size = Math.sqrt(start.length);
  const tallest = HEIGHTS[Math.max(0, ...start)] as number;
  const lift = 2 * size * LIVING_LINE + 2 * tallest - gridWorth(start, size);
  return {
    worth: (grid) => lift + gridWorth(grid, size),
    pointValue: 0,
    // Feeding a tile to the Cat raises the rating of its row and column. This penalty is larger, so
    // big tiles are kept.
    mealValue: (rank) => -2 * ((BURDENS[rank] as number) + (HEIGHTS[rank] as number)),
  };
}
