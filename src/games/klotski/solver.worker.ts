import { expose } from 'comlink';
import { analyst } from '../analysis.ts';
import { dailySetup, deal, dealGentle, dealPicture } from './dealing.ts';
import { positionOf, type Puzzle } from './layout.ts';
import { analyse } from './review.ts';
import { rules } from './rules.ts';
import type { NoAnswer } from './solver/search.ts';
import { Adviser, solve, type Advice, type OnProgress } from './solver/solve.ts';

const adviser = new Adviser();

// A port delivers nothing from a busy worker until one round trip has opened it, hence the awaits.
const solver = {
  deal,
  dailySetup,
  dealGentle,
  dealPicture,
  async advise(puzzle: Puzzle, onProgress: OnProgress): Promise<Advice | NoAnswer> {
    await onProgress(0);
    return adviser.advise(positionOf(puzzle), onProgress);
  },
  /** Stops at the first win, so for a single answer it is quicker than `advise`. */
  async fewest(puzzle: Puzzle, onProgress: OnProgress): Promise<number | NoAnswer> {
    await onProgress(0);
    const solution = solve(positionOf(puzzle), onProgress);
    return typeof solution === 'string' ? solution : solution.length;
  },
  ...analyst(rules, (seen, _, onProgress) => analyse(seen, onProgress)),
};

export type Solver = typeof solver;

expose(solver);
