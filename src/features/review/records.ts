// What reviews have found in a player's games.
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
