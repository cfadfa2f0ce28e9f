import { DIRECTIONS, type MoveValues } from './advice.ts';
import type { Judge } from './grid-search.ts';
import type { Grid } from './grid.ts';
import { packed, type Network } from './network.ts';

export const TUNE = {
  follow: 0.01,
  contend: 0.02,
  shrink: 0.5,
  top: 14,
  gap: 6,
  meal: 2,
  clear: 0,
};
const DEEPEST = 8;
/** Each level multiplies the work by about this. */
const GROWTH = 6;

/**
 * Searches a 4×4 with no Cat, deeper and deeper while the choice is in doubt and `budget`
 * positions allow. A tight board has few new tiles to try, so it is searched deepest.
 */
export function searchNetwork(network: Network, grid: Grid, budget: number): MoveValues {
  const board = packed(grid);
  network.beginSearch(TUNE.follow);
  const values = DIRECTIONS.map((_, direction) => network.moveValue(board, direction, 0));
  let contenders = [0, 1, 2, 3].filter((direction) => (values[direction] as number) >= 0);
  const shares = values.map(() => 0);
  let best = 0;
  let margin = TUNE.contend;
  for (let depth = 1; depth <= DEEPEST; depth++, margin *= TUNE.shrink) {
    const deeper = contenders.map((direction) => network.moveValue(board, direction, depth));
    best = Math.max(0, ...deeper);
    if (best === 0) break;
    // A move that drops out keeps its share of the best value, so depths are never compared.
    contenders.forEach(
      (direction, index) => (shares[direction] = (deeper[index] as number) / best),
    );
    contenders = contenders.filter((direction) => (shares[direction] as number) >= 1 - margin);
    if (contenders.length < 2 || network.positionsSeen() * GROWTH > budget) break;
  }
  return values.map((value, direction) =>
    value < 0 ? null : best * (shares[direction] as number),
  );
}

/** For a 4×4 with a Cat. The search plays the Cat's rules, and the network sees it as gone. */
export function networkJudge(network: Network): Judge {
  return {
    worth: (grid) => network.worth(packed(grid)),
    pointValue: 1,
    mealValue: (rank) => (1 << rank) * (1 - TUNE.meal * (rank - 1)),
  };
}

/**
 * The network has seldom seen the biggest tiles. Halving every tile above a missing rank gives a
 * board that it knows well and that plays the same way.
 */
export function downgraded(grid: Grid): Grid {
  const top = Math.max(...grid);
  if (top < TUNE.top) return grid;
  let missing = top - 1;
  while (grid.includes(missing)) missing--;
  if (missing < TUNE.gap) return grid;
  return downgraded(grid.map((rank) => (rank > missing ? rank - 1 : rank)));
}
