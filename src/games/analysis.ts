// The part of a review that runs in a worker. What is drawn from it is in review.ts.
import { replay } from '../engine/playthrough.ts';
import { unwrap } from '../engine/result.ts';
import type { Rules } from '../engine/rules.ts';

interface Log {
  readonly setup: unknown;
  readonly moves: readonly string[];
  readonly others?: ReadonlySet<number>;
}

/** A game as its player saw it: the opening view, then one after each move. */
export interface Seen<View> {
  readonly views: readonly View[];
  readonly moves: readonly string[];
  /** The indexes of the moves that another seat or the coach made. They are not judged. */
  readonly others: ReadonlySet<number>;
}

/** Called with the share of the work that is done, from 0 to 1. */
export type Progress = (fraction: number) => void;

/** What every review's worker exposes. */
export interface Analyst<Input = unknown, Findings = unknown> {
  analyse(log: Log, input: Input, onProgress: Progress): Promise<Findings>;
}

export function seenIn<View>(rules: Rules<unknown, unknown, unknown, View>, log: Log): Seen<View> {
  const { moves, others = new Set() } = log;
  return { views: [...unwrap(replay(rules, log)).views()], moves, others };
}

/** An analysis is shown views, as a coach is, so it never judges a move by what was hidden. */
export function analyst<View, Input, Findings>(
  rules: Rules<unknown, unknown, unknown, View>,
  analyse: (seen: Seen<View>, input: Input, onProgress: Progress) => Findings | Promise<Findings>,
): Analyst<Input, Findings> {
  return {
    async analyse(log, input, onProgress) {
      // A port passes on no message from a busy worker until one round trip has opened it, so one
      // is made first.
      await Promise.resolve(onProgress(0));
      let reported = 0;
      return analyse(seenIn(rules, log), input, (fraction) => {
        if (fraction - reported >= 0.01) onProgress((reported = fraction));
      });
    },
  };
}
