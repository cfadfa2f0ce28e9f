// What reviews have found in a player's games, and how they have done at the puzzles among that.
import * as v from 'valibot';
import { defineRecord } from '../../data/define-record.ts';
import { momentSchema } from '../../data/results.ts';

const puzzleSchema = v.object({
  step: v.number(),
  setup: v.unknown(),
  played: v.string(),
  answers: v.pipe(v.array(v.string()), v.minLength(1), v.readonly()),
  figures: v.record(v.string(), v.number()),
});

const reviewSchema = v.object({
  player: v.string(),
  game: v.string(),
  /** The id of the game's log and result. */
  id: v.string(),
  variant: v.string(),
  endedAt: momentSchema,
  /** Only of a game played without help. */
  accuracy: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  /** It came in a link or a file. */
  given: v.boolean(),
  puzzles: v.array(puzzleSchema),
});

export type StoredReview = v.InferOutput<typeof reviewSchema>;

export const reviews = defineRecord({
  store: 'reviews',
  key: ['player', 'game', 'id'],
  schema: reviewSchema,
});

const answerSchema = v.object({
  player: v.string(),
  game: v.string(),
  /** The review's id and the puzzle's step. */
  puzzle: v.string(),
  /** The day on which a missed puzzle comes back. One that was solved does not. */
  dueOn: v.optional(v.string()),
});

export type Answer = v.InferOutput<typeof answerSchema>;

/** Kept apart from the reviews, so that reviewing a game again forgets no answer. */
export const answers = defineRecord({
  store: 'practice-answers',
  key: ['player', 'game', 'puzzle'],
  schema: answerSchema,
});
