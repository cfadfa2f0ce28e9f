import type { Puzzle } from '../../games/review.ts';
import type { Day } from '../../platform/dates.ts';
import type { Answer, StoredReview } from '../review/records.ts';

/** A puzzle, with where it came from and when it is to be asked. */
export interface Exercise {
  readonly id: string;
  readonly puzzle: Puzzle;
  readonly playedAt: number;
  readonly given: boolean;
  /** Set once it has been missed. */
  readonly dueOn: Day | undefined;
}

export function exercisesIn({ id, endedAt, given, puzzles }: StoredReview): Exercise[] {
  return puzzles.map((puzzle) => ({
    id: `${id}/${puzzle.step}`,
    puzzle,
    playedAt: endedAt,
    given,
    dueOn: undefined,
  }));
}

/** Those not yet solved: the missed ones first, and then those of the latest games. */
export function unsolved(reviews: readonly StoredReview[], answers: readonly Answer[]): Exercise[] {
  const answered = new Map(answers.map(({ puzzle, dueOn }) => [puzzle, dueOn]));
  return reviews
    .flatMap(exercisesIn)
    .filter(({ id }) => !answered.has(id) || answered.get(id) !== undefined)
    .map((exercise) => ({ ...exercise, dueOn: answered.get(exercise.id) }))
    .sort((a, b) => Number(!a.dueOn) - Number(!b.dueOn) || b.playedAt - a.playedAt);
}

export function isDue({ dueOn }: Exercise, today: Day): boolean {
  return dueOn === undefined || dueOn <= today;
}
