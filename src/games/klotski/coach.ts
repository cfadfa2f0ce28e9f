import type { Coach } from '../../engine/coach.ts';
import { positionOf } from './layout.ts';
import { makeMove } from './moves.ts';
import type { View } from './rules.ts';
import { Distances } from './solver/distances.ts';

/** Always suggests a move of a shortest solution, and nothing where there is no solution. */
export function createCoach(opening: View): Coach<View> {
  const distances = new Distances();
  let { layout } = opening;
  return {
    see(view) {
      layout = view.layout;
    },
    suggest() {
      const move = distances.advise(positionOf(layout))?.move;
      return move && makeMove(move);
    },
  };
}
