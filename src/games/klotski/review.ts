import type { Progress, Seen } from '../analysis.ts';
import { positionOf } from './layout.ts';
import type { Move } from './position.ts';
import type { View } from './rules.ts';
import type { NoAnswer } from './solver/search.ts';
import { Adviser, type Advice } from './solver/solve.ts';

/** In a game with more slips than this, only those that led away from the exit are key moments. */
const FEW_SLIPS = 12;

/** A move that did not bring the exit nearer. */
export interface Slip {
  /** It led away, rather than merely no nearer. */
  readonly away: boolean;
  readonly better: Move;
  /** Every move as good as that, where the solver knows them all. */
  readonly best: readonly Move[] | undefined;
}

export interface Findings {
  /** The moves still needed at each step, up to the first that the solver has no answer for. */
  readonly toGo: readonly number[];
  /** By the step that each was played from. */
  readonly slips: ReadonlyMap<number, Slip>;
  readonly moments: readonly number[];
  readonly noAnswer: NoAnswer | undefined;
}

export function analyse({ views, others }: Seen<View>, onProgress: Progress): Findings {
  const adviser = new Adviser();
  const toGo: number[] = [];
  const slips = new Map<number, Slip>();
  let before: Advice | undefined;
  let noAnswer: NoAnswer | undefined;
  for (const [step, view] of views.entries()) {
    const advice = adviser.advise(positionOf(view));
    if (typeof advice === 'string') {
      noAnswer = advice;
      break;
    }
    if (before?.move && advice.toGo >= before.toGo && !others.has(step - 1)) {
      const best = adviser.bestMoves(positionOf(views[step - 1] as View));
      slips.set(step - 1, { away: advice.toGo > before.toGo, better: before.move, best });
    }
    toGo.push(advice.toGo);
    before = advice;
    onProgress(step / views.length);
  }
  const all = [...slips.keys()];
  const away = all.filter((step) => slips.get(step)?.away);
  const moments = all.length > FEW_SLIPS && away.length > 0 ? away : all;
  return { toGo, slips, moments, noAnswer };
}
