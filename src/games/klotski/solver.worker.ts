import { expose } from 'comlink';
import { dailySetup } from './daily.ts';
import { deal } from './dealer.ts';
import { gentleSetup } from './gentle.ts';
import type { Position } from './layout.ts';
import { Distances, type Advice } from './solver/distances.ts';
import { solve } from './solver/solve.ts';

const distances = new Distances();

const solver = {
  deal,
  dailySetup,
  gentleSetup,
  advise: (position: Position): Advice | undefined => distances.advise(position),
  /** Stops at the first win, so for a single answer it is quicker than `advise`. */
  fewest: (position: Position): number | undefined => solve(position)?.length,
};

export type Solver = typeof solver;

expose(solver);
