import type { Board } from '../board.ts';
import { ranked, type Advice, type Effort, type MoveValues } from './advice.ts';
import { searchGrid } from './grid-search.ts';
import { gridOf, type Grid } from './grid.ts';
import { heuristicJudge } from './heuristic.ts';
import { MODEL_PATH, isModel } from './model-file.ts';
import { parseModel } from './model-format.ts';
import { forNetwork, networkJudge, searchNetwork } from './network-search.ts';
import { loadNetwork, type Network } from './network.ts';

export interface Advisor {
  /** The same board and effort always get the same advice. */
  advise(board: Board, effort?: Effort): Advice;
}

/** In positions, never time, so that every machine plays the same game. */
const BUDGETS: Record<Effort, number> = { quick: 2_000, normal: 8_000 };

/** Without the model, and on boards other than 4×4, a heuristic answers. */
export async function createAdvisor(modelBytes?: Uint8Array): Promise<Advisor> {
  if (modelBytes && !isModel(modelBytes)) throw new Error(`${MODEL_PATH} is damaged.`);
  const network = modelBytes && (await loadNetwork(parseModel(modelBytes)));
  return {
    advise: (board, effort = 'normal') => ranked(search(gridOf(board), BUDGETS[effort], network)),
  };
}

function search(grid: Grid, budget: number, network: Network | undefined): MoveValues {
  const known = network && forNetwork(grid);
  if (!known) return searchGrid(grid, heuristicJudge(grid), budget);
  const hasCat = known.some((rank) => rank < 0);
  return hasCat
    ? searchGrid(known, networkJudge(network), budget)
    : searchNetwork(network, known, budget);
}
