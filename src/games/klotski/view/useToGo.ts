import { useLayoutEffect, useState } from 'preact/hooks';
import { positionOf } from '../layout.ts';
import { reportFailure, solver } from './solver.ts';

/**
 * The moves that a layout needs: Infinity if it is unsolvable, nothing until the first answer.
 * The last answer stands while the next is fetched, so that a figure does not blink.
 */
export function useToGo(layout: string | undefined): number | undefined {
  const [toGo, setToGo] = useState<number>();
  useLayoutEffect(() => {
    if (layout === undefined) return setToGo(undefined);
    let wanted = true;
    solver
      .ask((remote) => remote.advise(positionOf(layout)))
      .then((advice) => wanted && setToGo(advice?.toGo ?? Infinity), reportFailure);
    return () => (wanted = false);
  }, [layout]);
  return toGo;
}
