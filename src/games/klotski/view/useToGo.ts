import { useLayoutEffect, useState } from 'preact/hooks';
import { positionOf } from '../layout.ts';
import { reportFailure, solver } from './solver.ts';

/**
 * The moves that a layout needs: Infinity if it is unsolvable, nothing until the first answer.
 * Within one game the last answer stands while the next is fetched, so a figure does not blink.
 */
export function useToGo(game: string, layout: string | undefined): number | undefined {
  const [answer, setAnswer] = useState<{ game: string; toGo: number }>();
  useLayoutEffect(() => {
    if (layout === undefined) return setAnswer(undefined);
    solver
      .ask((remote) => remote.advise(positionOf(layout)))
      .then((advice) => setAnswer({ game, toGo: advice?.toGo ?? Infinity }), reportFailure);
  }, [game, layout]);
  return answer?.game === game ? answer.toGo : undefined;
}
