import type { Status, Summary } from './rules.ts';

/**
 * How an attempt went, with nothing in it that gives the deal away. A stored result, a challenge, a
 * race and a room's dailies all hold this one shape.
 */
export interface Score extends Pick<Summary, 'measure' | 'best'> {
  /** `left` is a game that was given up for another. */
  readonly outcome: Exclude<Status, 'playing'> | 'left';
  /** It had help, or moves that came in a link or a file. */
  readonly helped: boolean;
  readonly millis: number;
}

/** `attempt` holds what the moves cannot show. */
export function scoreOf(
  { status, summary }: { readonly status: Status; readonly summary: Summary },
  attempt: Pick<Score, 'helped' | 'millis'>,
): Score {
  return {
    outcome: status === 'playing' ? 'left' : status,
    measure: summary.measure,
    best: summary.best,
    helped: attempt.helped || summary.helped === true,
    millis: attempt.millis,
  };
}

const RANKS = { won: 0, drawn: 1, lost: 2, left: 2 };

/** Negative if `one` did better. Any unhelped result beats a helped one. */
export function compareScores(one: Score, other: Score): number {
  return Number(one.helped) - Number(other.helped) || compareMeasures(one, other);
}

/** Where fewer is better the outcome comes first, and losses are level: losing sooner is no merit. */
function compareMeasures(one: Score, other: Score): number {
  if (one.best === 'highest') return other.measure - one.measure;
  const rank = RANKS[one.outcome];
  return rank - RANKS[other.outcome] || (rank === RANKS.lost ? 0 : one.measure - other.measure);
}
