import { randomFor } from '../../../engine/random.ts';
import type { Board } from '../board.ts';
import { gridOf, Slider, type Grid } from './grid.ts';

const TRIALS = 12;
const HORIZON = 40;

/** Every board uses the same random numbers, so that only the tiles make two outlooks differ. */
const luck = randomFor('outlook');
const LUCK = Array.from({ length: TRIALS * HORIZON }, () => luck.below(4 * 10 * 5040));

/** How much of the next 40 moves aimless play survives, from 0 to 1. It suits a board of any size. */
export function breathingRoom(board: Board): number {
  const start = gridOf(board);
  const slider = new Slider(board.length, () => 0);
  let survived = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const grid = start.slice();
    for (let turn = 0; turn < HORIZON; turn++) {
      if (!playAimlessly(grid, slider, LUCK[trial * HORIZON + turn] as number)) break;
      survived++;
    }
  }
  return survived / (TRIALS * HORIZON);
}

/** One draw chooses the direction, the new tile and its place. False if nothing can move. */
function playAimlessly(grid: Grid, slider: Slider, draw: number): boolean {
  if (![0, 1, 2, 3].some((turn) => slider.slide(grid, (draw + turn) % 4))) return false;
  const free: number[] = [];
  for (let cell = 0; cell < grid.length; cell++) if (grid[cell] === 0) free.push(cell);
  const place = free[Math.floor(draw / 40) % free.length] as number;
  grid[place] = Math.floor(draw / 4) % 10 === 0 ? 2 : 1;
  return true;
}
