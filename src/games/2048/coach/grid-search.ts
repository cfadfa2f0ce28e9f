import { DIRECTIONS } from '../slide.ts';
import type { MoveValues } from './advice.ts';
import { Slider, type Grid } from './grid.ts';

/** What a search aims for. A lost game is worth 0. */
export interface Judge {
  /** The worth of a grid that has slid and awaits its new tile. */
  readonly worth: (grid: Grid) => number;
  /** The worth of one point scored by merging. */
  readonly pointValue: number;
  /** What feeding a Cat a tile of this rank adds; below 0 for a tile that should be kept. */
  readonly mealValue: (rank: number) => number;
}

const DEEPEST = 8;

/** Expectimax for any size, Cats included, as deep as `budget` positions allow. */
export function searchGrid(grid: Grid, judge: Judge, budget: number): MoveValues {
  const search = new GridSearch(grid.length, judge, budget);
  const freeCells = grid.filter((rank) => rank === 0).length;
  // Each level multiplies the work by about this, so a level that cannot finish is seldom begun.
  const growth = 2 * (freeCells + 2);
  let values = search.moveValues(grid, 0);
  for (let depth = 1; depth <= DEEPEST && search.positions * growth <= budget; depth++) {
    const deeper = search.moveValues(grid, depth);
    if (search.positions <= budget) values = deeper;
  }
  return values;
}

class GridSearch {
  positions = 0;
  private readonly judge: Judge;
  private readonly budget: number;
  private readonly slider: Slider;
  /** A grid to work on at each depth. */
  private readonly scratch: Grid[] = [];

  constructor(cells: number, judge: Judge, budget: number) {
    this.judge = judge;
    this.budget = budget;
    this.slider = new Slider(Math.sqrt(cells), judge.mealValue);
  }

  moveValues(grid: Grid, depth: number): MoveValues {
    return DIRECTIONS.map((_, direction) => {
      const value = this.moveValue(grid, direction, depth);
      return value < 0 ? null : value;
    });
  }

  /** −1 if nothing moves. */
  private moveValue(grid: Grid, direction: number, depth: number): number {
    const after = (this.scratch[depth] ??= new Int8Array(grid.length));
    for (let cell = 0; cell < grid.length; cell++) after[cell] = grid[cell] as number;
    if (!this.slider.slide(after, direction)) return -1;
    this.positions++;
    const reward = this.slider.merged * this.judge.pointValue + this.slider.eaten;
    const isLeaf = depth === 0 || this.positions > this.budget;
    const future = isLeaf ? Math.max(1, this.judge.worth(after)) : this.overNewTiles(after, depth);
    // Any move that survives is valued above one that loses.
    return future === 0 ? 0 : Math.max(1, reward + future);
  }

  private overNewTiles(after: Grid, depth: number): number {
    let sum = 0;
    let free = 0;
    for (let cell = 0; cell < after.length; cell++) {
      if (after[cell] !== 0) continue;
      after[cell] = 1;
      sum += 0.9 * this.bestMove(after, depth - 1);
      // A 4 is nine times rarer than a 2, so it is followed less far.
      after[cell] = 2;
      sum += 0.1 * this.bestMove(after, Math.max(0, depth - 2));
      after[cell] = 0;
      free++;
    }
    return sum / free;
  }

  private bestMove(grid: Grid, depth: number): number {
    let best = 0;
    for (let direction = 0; direction < 4; direction++) {
      best = Math.max(best, this.moveValue(grid, direction, depth));
    }
    return best;
  }
}
