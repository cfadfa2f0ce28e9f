import { DIRECTIONS } from '../slide.ts';
import type { MoveValues } from './advice.ts';
import type { Judge } from './grid-search.ts';
import { TILES, type Grid } from './grid.ts';
import { packed, type Network } from './network.ts';

/** Inside the search, a move is followed if it is rated within this share of the best. */
const FOLLOW_WITHIN = 0.03;
/** For each depth from 1, how near to the best a first move must be to be searched that deep. */
const CONTEND_WITHIN = [1, 0.1, 0.02, 0.004, 0.002, 0.001];
/** Each level multiplies the work by about this. */
const GROWTH = 6;
/** The rank of 16384, which training seldom passed. */
const RARE_RANK = 14;
/** A rank that is missing below 64 is ignored: small tiles come and go by chance. */
const LOWEST_GAP = 6;

/**
 * Searches a 4×4 with no Cat, deeper and deeper while the choice is in doubt and `budget`
 * positions allow. A tight board has few new tiles to try, so it is searched deepest.
 */
export function searchNetwork(network: Network, grid: Grid, budget: number): MoveValues {
  const board = packed(grid);
  network.beginSearch(FOLLOW_WITHIN);
  const moves = DIRECTIONS.map((_, way) => ({ way, value: network.moveValue(board, way, 0) }));
  const possible = moves.filter(({ value }) => value >= 0);
  for (const [level, margin] of CONTEND_WITHIN.entries()) {
    const [first, second] = possible.sort((a, b) => b.value - a.value);
    const isInDoubt = first && second && second.value >= first.value * (1 - margin);
    if (level > 0 && (!isInDoubt || network.positionsSeen() * GROWTH > budget)) break;
    let best = 0;
    for (const move of possible) {
      if (move.value < best * (1 - margin)) break;
      move.value = network.moveValue(board, move.way, level + 1);
      best = Math.max(best, move.value);
    }
  }
  return moves.map(({ value }) => (value < 0 ? null : value));
}

/** For a 4×4 with a Cat. The search plays the Cat's rules, and the network sees it as gone. */
export function networkJudge(network: Network): Judge {
  return {
    worth: (grid) => network.worth(packed(grid)),
    pointValue: 1,
    mealValue: (rank) => -mealCost(TILES[rank] as number),
  };
}

/**
 * The network overrates feeding a big tile to the Cat: the board is tidier, and rebuilding the tile
 * scores. This penalty corrects that. A 2 costs next to nothing, a 128 about a sixth of a whole
 * game.
 */
function mealCost(tile: number): number {
  return Math.min(2 * tile * tile, 50_000 + 16 * tile);
}

/** The grid scaled into the network's range, or `undefined` if it is no 4×4 or could make 65536. */
export function forNetwork(grid: Grid): Grid | undefined {
  if (grid.length !== 16) return undefined;
  const known = downgraded(grid);
  const total = known.reduce((sum, rank) => sum + (rank > 0 ? (TILES[rank] as number) : 0), 0);
  return total < 65536 ? known : undefined;
}

/** Halving every tile above a missing rank gives a smaller board that plays much the same way. */
function downgraded(grid: Grid): Grid {
  const top = Math.max(...grid);
  if (top < RARE_RANK) return grid;
  let missing = top - 1;
  while (grid.includes(missing)) missing--;
  if (missing < LOWEST_GAP) return grid;
  return downgraded(grid.map((rank) => (rank > missing ? rank - 1 : rank)));
}
