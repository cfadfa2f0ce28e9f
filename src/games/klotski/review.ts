import type { Progress, Seen } from '../analysis.ts';
import { positionOf } from './layout.ts';
import type { Move } from './moves.ts';
import type { View } from './rules.ts';
import { Distances } from './solver/distances.ts';

/** In a game with more slips than this, only those that led away from the exit are key moments. */
const FEW_SLIPS = 12;

/** A move that did not bring the exit nearer. */
export interface Slip {
  /** It led away, rather than merely no nearer. */
  readonly away: boolean;
  readonly better: Move;
}

export interface Findings {
  /** The moves still needed at each step. Empty if the layout has no solution. */
  readonly toGo: readonly number[];
  /** By the step that each was played from. */
  readonly slips: ReadonlyMap<number, Slip>;
  readonly moments: readonly number[];
}

export function analyse({ views }: Seen<View>, onProgress: Progress): Findings {
  const distances = new Distances();
  const toGo: number[] = [];
  const slips = new Map<number, Slip>();
  for (const [step, { layout }] of views.entries()) {
    const needed = distances.toGo(positionOf(layout));
    if (needed === undefined) break;
    const before = toGo.at(-1) ?? Infinity;
    const from = needed >= before ? views[step - 1] : undefined;
    const better = from && distances.advise(positionOf(from.layout))?.move;
    if (better) slips.set(step - 1, { away: needed > before, better });
    toGo.push(needed);
    onProgress(step / views.length);
  }
  const all = [...slips.keys()];
  const away = all.filter((step) => slips.get(step)?.away);
  return { toGo, slips, moments: all.length > FEW_SLIPS && away.length > 0 ? away : all };
}
