import type { Puzzle } from '../../games/review.ts';
import type { Day } from '../../platform/dates.ts';
import { isDue, markOf, type Answers, type Mark } from '../../play/runs/marks.ts';
import type { StoredReview } from '../review/records.ts';

/** Puzzles are answered, and come back, as the items of a set with this id. */
export const PRACTICE = 'practice';

/** A puzzle, with where it came from and how it has gone. */
export interface Exercise extends Mark {
  readonly id: string;
  readonly puzzle: Puzzle;
  readonly playedAt: number;
  readonly given: boolean;
}

export function exercisesIn(review: StoredReview, answers: Answers): Exercise[] {
  const { endedAt: playedAt, given } = review;
  return review.puzzles.map((puzzle) => {
    const id = `${review.id}/${puzzle.step}`;
    return { id, puzzle, playedAt, given, ...markOf(answers, { id }) };
  });
}

/** Those not yet solved: the missed ones first, and then those of the latest games. */
export function unsolved(reviews: readonly StoredReview[], answers: Answers): Exercise[] {
  return reviews
    .flatMap((review) => exercisesIn(review, answers))
    .filter(({ outcome, missedOn }) => outcome === 'open' || missedOn !== undefined)
    .sort((a, b) => Number(!a.missedOn) - Number(!b.missedOn) || b.playedAt - a.playedAt);
}

export function isToAsk(exercise: Exercise, today: Day): boolean {
  return exercise.outcome === 'open' || isDue(exercise, today);
}
